// The player. It knows no algorithm: Python sends each picture once, and what changes at each step.

const WAITING = ["open", "back"]; // the looks of the lists from which the next node is taken

function add(parent, tag, className = "", text = "") {
  const element = parent.appendChild(document.createElement(tag));
  if (className) element.className = className;
  element.textContent = text;
  return element;
}

function addButton(parent, text, help, action) {
  const button = add(parent, "button", "", text);
  Object.assign(button, { type: "button", title: help, onclick: action });
  button.setAttribute("aria-label", help);
  return button;
}

// `parts` is SVG made by paint.py, which has escaped every label.
function addSvg(parent, parts, viewBox = "") {
  parent.insertAdjacentHTML("beforeend", `<svg ${viewBox && `viewBox="${viewBox}"`}><g>${parts}</g></svg>`);
  return parent.lastElementChild;
}

function addLegend(parent, entries) {
  const legend = add(parent, "div", "sl-legend");
  for (const [parts, meaning] of entries) {
    const entry = add(legend, "span");
    for (const part of parts ? addSvg(entry, parts, "0 0 26 18").querySelectorAll("[data-key]") : []) {
      part.dataset.look = part.dataset.key;
    }
    entry.append(meaning);
  }
}

// One run: its sentence, pictures, numbered steps and lists.
class Stage {
  constructor(parent, reel, words) {
    Object.assign(this, { reel, words, at: -1, undo: [], values: new Map(), parts: new Map(), slots: new Map() });
    this.rows = reel.lists.map(() => new Map());
    this.faces = Object.assign({}, ...reel.panels.map((panel) => panel.faces));
    this.thumbnails = new Map();
    this.root = add(parent, "div", "sl-stage");
    if (this.faces.n0) this.root.style.setProperty("--sl-entry", `${Math.min(this.faces.n0[3], 40) + 4}px`);
    this.title = add(this.root, "div", "sl-title");
    add(this.title, "span", "", reel.title);
    this.caption = add(this.root, "div", "sl-caption");
    this.caption.setAttribute("aria-live", "polite");
    const pictures = add(this.root, "div", "sl-pictures");
    const tallest = Math.max(...reel.panels.map((panel) => panel.size[1]));
    pictures.style.setProperty("--sl-tallest", `${tallest + 36}px`);
    this.cameras = reel.panels.map((panel) => this.addPanel(pictures, panel));
    addLegend(this.root, reel.legend);
    const below = add(this.root, "div", "sl-below");
    const steps = add(below, "ol", "sl-steps");
    this.steps = reel.steps.map((text) => add(steps, "li", "", text));
    const lists = add(below, "div", "sl-lists");
    this.lists = reel.lists.map((list) => add(lists, "div", `sl-list sl-${list.look}`));
    if (reel.leftOut) add(this.root, "div", "sl-left-out", reel.leftOut);
  }

  addPanel(pictures, panel) {
    const frame = add(pictures, "div", "sl-panel");
    frame.style.flexGrow = clamp(panel.size[0], 260, 620);
    if (!Object.keys(panel.boxes).length) frame.style.flex = `0 0 min(${panel.size[0]}px, 36%)`; // a chart
    const view = add(frame, "div", "sl-view");
    const svg = addSvg(view, panel.svg);
    svg.setAttribute("role", "img");
    svg.setAttribute("aria-label", panel.title);
    for (const part of svg.querySelectorAll("[data-key]")) {
      const { key, slot } = part.dataset;
      if (key) part.dataset.look = "hidden";
      if (slot) this.slots.set(slot, part);
      this.parts.get(key)?.push(part) ?? this.parts.set(key, [part]);
    }
    add(frame, "span", "sl-panel-title", panel.title);
    const tools = add(frame, "span", "sl-zoom");
    const { words } = this;
    addButton(tools, "−", words.zoomOut, () => camera.zoom(1 / 1.3));
    addButton(tools, "+", words.zoomIn, () => camera.zoom(1.3));
    const fit = addButton(tools, words.fit, words.fitHelp, () => camera.fit());
    const follow = addButton(tools, words.follow, words.followHelp, () => camera.follow());
    const camera = new Camera(view, svg.firstElementChild, panel, () => {
      follow.setAttribute("aria-pressed", camera.following);
      fit.hidden = follow.hidden = camera.following && !view.classList.contains("sl-pans");
    });
    return camera;
  }

  // Apply the changes of each step on the way, or take them back.
  show(index) {
    const { shots } = this.reel;
    const touched = new Set();
    const put = ([key, value]) => {
      const old = this.values.get(key);
      this.values.set(key, value);
      touched.add(key);
      return [key, old];
    };
    while (this.at < index) this.undo[++this.at] = Object.entries(shots[this.at].set).map(put);
    while (this.at > index) this.undo[this.at--].forEach(put);
    for (const key of touched) this.paint(key, this.values.get(key));

    const shot = shots[index];
    this.caption.replaceChildren();
    add(this.caption, "b", "", shot.step);
    add(add(this.caption, "span", "", shot.say), "em", "", shot.aside);
    this.steps.forEach((item, i) => item.setAttribute("aria-current", i + 1 === shot.step && "step"));
    this.lists.forEach((_, i) => this.showList(i, shot));
    this.cameras.forEach((camera) => camera.look(shot.focus, index === shots.length - 1));
  }

  paint(key, value) {
    const [list, node] = key.split(":");
    if (node && value) this.rows[list].set(node, value);
    else if (node) this.rows[list].delete(node);
    else if (this.slots.has(key)) this.slots.get(key).textContent = value ?? "";
    else for (const part of this.parts.get(key) ?? []) part.dataset.look = value ?? "hidden";
  }

  byName(a, b) {
    return this.reel.names[a].localeCompare(this.reel.names[b], "en", { numeric: true });
  }

  // A list is a table with a column for each node.
  showList(i, shot) {
    const { facts, entries, lists } = this.reel;
    const all = [...this.rows[i]].sort((a, b) => a[1][0] - b[1][0]);
    if (this.shuffled && WAITING.includes(lists[i].look)) all.sort((a, b) => this.byName(a[0], b[0]));
    const grows = lists[i].look === "closed" && all.length === shot.sizes[i]; // its far end is the news
    const shown = grows ? all.slice(-entries) : all.slice(0, entries);
    const more = shot.sizes[i] - shown.length;
    const box = this.lists[i];
    box.replaceChildren();
    const table = add(box, "table");
    const names = add(table, "tr", "sl-names");
    add(add(names, "th", "", lists[i].name), "small", "", ` (${shot.sizes[i].toLocaleString("en")})`);
    const rows = facts.map((fact) => add(add(table, "tr"), "th", "", fact).parentNode);
    if (more && grows) [names, ...rows].forEach((row) => add(row, "td", "sl-more", "…"));
    for (const [key, [, ...values]] of shown) {
      const cell = add(names, "td", shot.focus.includes(key) ? "sl-news" : "");
      cell.dataset.node = key;
      this.showNode(cell, key);
      values.forEach((value, j) => add(rows[j], "td", "", value));
    }
    if (!shown.length) add(names, "td", "sl-more", this.words.empty);
    if (more && !grows) add(names, "td", "sl-more", "…");
    box.dir = grows ? "rtl" : "ltr"; // so it rests at its far end, even if it has no size yet
    table.dir = "ltr";
  }

  // A node with a picture shows a small copy of it.
  showNode(cell, key) {
    if (!this.thumbnails.has(key)) {
      const face = (this.parts.get(key) ?? []).filter((part) => part.matches(".text, [class^=fill-], [class^=line-]"));
      const box = this.faces[key];
      const svg = box && addSvg(document.createElement("div"), "", box.join(" "));
      if (svg) {
        svg.style.width = `${Math.min(box[2], (box[2] * 40) / box[3])}px`;
        for (const part of face) svg.appendChild(part.cloneNode(true)).removeAttribute("data-look");
      }
      this.thumbnails.set(key, svg);
    }
    const [name, picture] = [this.reel.names[key], this.thumbnails.get(key)];
    cell.title = name;
    cell.append(picture ? picture.cloneNode(true) : name);
  }
}

// Build a player in `parent`. It calls `moved` and `paced` when its own controls change the step or the speed.
function mount(parent, film, moved, paced) {
  const { words, last } = film;
  const root = add(parent, "div", "searchlab-player tex2jax_ignore mathjax_ignore");
  root.tabIndex = 0;
  root.dataset.lmSuppressShortcuts = "true"; // keys pressed here are not JupyterLab's
  root.setAttribute("role", "group");
  root.setAttribute("aria-label", words.player);
  const bar = add(root, "div", "sl-bar");
  const slot = add(bar, "div", "sl-slot"); // the play button and the slider go here
  const stages = add(root, "div", film.reels.length > 1 ? "sl-stages sl-several" : "sl-stages");
  const player = { root, slot, step: 0, stages: film.reels.map((reel) => new Stage(stages, reel, words)) };
  if (film.table) {
    stages.style.setProperty("--sl-columns", film.reels.length % 3 ? 2 : 3);
    addLegend(root, film.legend);
    const table = add(add(root, "div", "sl-summary"), "table");
    film.table.forEach((cells, i) => {
      const row = add(table, "tr");
      cells.forEach((text, j) => add(row, i && j ? "td" : "th", "", text));
    });
  }

  player.show = (step) => {
    player.step = root.dataset.step = clamp(step, 0, last);
    player.stages.forEach((stage) => stage.show(stage.reel.track?.[player.step] ?? player.step));
    player.quiz?.refresh();
  };
  player.go = (step) => {
    player.show(step);
    moved(player.step);
  };
  const { stops } = film;
  const back = (whole) => player.go(whole ? (stops.findLast((stop) => stop < player.step) ?? 0) : player.step - 1);
  const forward = (whole) => player.go(whole ? (stops.find((stop) => stop > player.step) ?? last) : player.step + 1);
  addButton(bar, "«", words.backTurn, () => back(true));
  addButton(bar, "‹", words.back, () => back(false));
  addButton(bar, "›", words.forward, () => forward(false));
  addButton(bar, "»", words.forwardTurn, () => forward(true));
  const speed = add(bar, "select");
  speed.title = words.speed;
  for (const rate of [0.5, 1, 2, 4, 16]) speed.add(new Option(`${rate}×`, rate, false, rate === 1));
  speed.onchange = () => paced(Math.round(film.interval / speed.value));

  if (film.quiz) player.quiz = new Quiz(player, film);

  root.addEventListener("keydown", (event) => {
    const action = { ArrowLeft: back, ArrowRight: forward, Home: () => player.go(0), End: () => player.go(last) }[event.key];
    if (!action || event.target === speed || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    action(event.shiftKey);
  });
  // JupyterLab would move the focus to the cell, and the arrow keys with it.
  root.addEventListener("click", () => root.contains(document.activeElement) || root.focus({ preventScroll: true }));
  return player;
}

// In a notebook, ipywidgets supplies the slider and the play button.
function renderWidget({ model, el }) {
  const send = (name) => (value) => {
    model.set(name, value);
    model.save_changes();
  };
  const player = mount(el, JSON.parse(model.get("film")), send("step"), send("interval"));
  const update = () => model.get("step") === player.step || player.show(model.get("step"));
  player.show(model.get("step"));
  player.quiz?.begin();
  model.on("change:step", update);
  return () => model.off("change:step", update);
}

// On a plain page, the player makes its own.
function renderPages() {
  for (const page of document.querySelectorAll(".searchlab-page[data-start]")) {
    const source = page.querySelector('script[type="application/json"]');
    if (!source) continue; // the browser has not read that far yet
    const film = JSON.parse(source.textContent);
    let [timer, interval] = [null, film.interval];
    const run = (on) => {
      clearInterval(timer);
      timer = on ? setInterval(() => (player.step < film.last ? player.go(player.step + 1) : run(false)), interval) : null;
      button.textContent = on ? "❚❚" : "▶";
    };
    const player = mount(page, film, (step) => (slider.value = step), (value) => run(timer, (interval = value)));
    const button = addButton(player.slot, "▶", film.words.play, () => {
      if (!timer && player.step === film.last) player.go(0);
      run(!timer);
    });
    const slider = Object.assign(add(player.slot, "input"), { type: "range", min: 0, max: film.last });
    slider.setAttribute("aria-label", film.words.slider);
    slider.oninput = () => player.show(Number(slider.value));
    const readout = add(player.slot, "output");
    new MutationObserver(() => (readout.value = player.step)).observe(player.root, { attributeFilter: ["data-step"] });
    player.go(Number(page.dataset.start));
    player.quiz?.begin();
    delete page.dataset.start;
  }
}
