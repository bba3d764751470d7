// One run on the page: its sentence, pictures, numbered steps and lists.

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

// A comparison's figures would spoil a prediction, so they wait for the end or a click. Their room is kept.
function addSummary(parent, rows, words) {
  const box = add(parent, "div", "sl-summary");
  const table = add(box, "table");
  rows.forEach((cells, i) => {
    const row = add(table, "tr");
    cells.forEach((text, j) => add(row, i && j ? "td" : "th", "", text));
  });
  const button = addButton(table.rows[0].cells[0], words.reveal, words.reveal, () => {
    button.setAttribute("aria-pressed", box.classList.toggle("sl-asked"));
  });
  button.setAttribute("aria-pressed", false);
  return box;
}

class Stage {
  constructor(parent, reel, words) {
    Object.assign(this, { reel, words, at: -1, undo: [], values: new Map(), parts: new Map(), slots: new Map() });
    this.rows = reel.lists.map(() => new Map());
    this.faces = Object.assign({}, ...reel.panels.map((panel) => panel.faces));
    this.thumbnails = new Map();
    this.hopeful = reel.shots.some((shot) => Object.values(shot.set).includes("hope"));
    this.root = add(parent, "div", "sl-stage");
    if (this.faces.n0) this.root.style.setProperty("--sl-entry", `${(Math.min(this.faces.n0[3], 40) + 4) / 12}em`);
    this.title = add(this.root, "div", "sl-title");
    add(this.title, "span", "", reel.title).title = reel.title;
    this.caption = add(this.root, "div", "sl-caption");
    this.caption.setAttribute("aria-live", "polite");
    const pictures = add(this.root, "div", "sl-pictures");
    this.pictures = pictures;
    // A large tree beside a graph or a maze will be followed in any case, so it asks for little room.
    this.wanted = reel.panels.map(({ size }, i) => (i && (size[0] > 700 || size[1] > 500) ? [260, 300] : size));
    this.cameras = reel.panels.map((panel, i) => this.addPanel(pictures, panel, this.wanted[i][0]));
    addLegend(this.root, reel.legend);
    const below = (this.below = add(this.root, "div", "sl-below"));
    const steps = add(below, "ol", "sl-steps");
    this.steps = reel.steps.map((text, i) => Object.assign(add(steps, "li"), { title: text, value: i + 1 }));
    this.steps.forEach((item) => add(item, "span", "", item.title));
    steps.onscroll = () => this.fadeSteps();
    const lists = add(below, "div", "sl-lists");
    this.lists = reel.lists.map((list) => add(lists, "div", `sl-list sl-${list.look}`));
    if (reel.leftOut) add(this.root, "div", "sl-left-out", reel.leftOut);
  }

  // The most height that the pictures can use. One that must shrink to fit its width needs less.
  tallest() {
    const height = ({ view, panel: { size, readable } }) => size[1] * clamp(view.clientWidth / size[0], readable + 0.1, 1);
    return Math.max(...this.cameras.map(height)) + 36;
  }

  addPanel(pictures, panel, width) {
    const frame = add(pictures, "div", "sl-panel");
    frame.style.setProperty("--sl-share", clamp(width, 260, 620));
    frame.style.setProperty("--sl-tall", `${panel.size[1] + 28}px`);
    frame.style.setProperty("--sl-shape", panel.size[1] / panel.size[0]);
    frame.classList.toggle("sl-chart", !Object.keys(panel.boxes).length);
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
    const camera = new Camera(view, svg.firstElementChild, panel, Boolean(this.reel.track), () => {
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
    add(this.caption, "b", "", this.words.step.replace("{number}", shot.step));
    add(add(this.caption, "span", "", shot.say), "em", "", shot.aside);
    this.steps.forEach((item, i) => item.setAttribute("aria-current", i + 1 === shot.step && "step"));
    this.lists.forEach((_, i) => this.showList(i, shot));
    this.scrollToNews();
    const groups = this.hopeful ? this.hopeGroups(shot) : [];
    this.cameras.forEach((camera) => camera.look(shot.focus, index === shots.length - 1, groups));
  }

  // AO* weighs one branch against another. So it is best to see all the nodes so far, and next best the hope tree.
  hopeGroups({ focus }) {
    const shown = [...this.values].filter(([, look]) => look && look !== "hidden");
    const hoped = shown.filter(([, look]) => look === "hope").flatMap(([link]) => link.split("-"));
    return [shown.map(([key]) => key), [...focus, ...hoped]];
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

  // A list is a table with a column for each node. It shows the place where this step changed it, or else its usual end.
  showList(i, shot) {
    const { facts, entries, lists } = this.reel;
    const all = [...this.rows[i]].sort((a, b) => a[1][0] - b[1][0]);
    const sorted = this.shuffled && WAITING.includes(lists[i].look);
    if (sorted) all.sort((a, b) => this.byName(a[0], b[0]));
    const whole = all.length === shot.sizes[i];
    const changed = whole && !sorted ? all.findLastIndex(([key]) => shot.set[`${i}:${key}`]) : -1;
    const news = changed < 0 && whole && lists[i].look === "closed" ? all.length - 1 : changed;
    const from = Math.max(0, news + 1 - entries);
    const shown = all.slice(from, from + entries);
    const box = this.lists[i];
    box.replaceChildren();
    const table = add(box, "table");
    const names = add(table, "tr", "sl-names");
    const heading = add(names, "th", "", lists[i].name);
    add(heading, "small", "", ` (${shot.sizes[i].toLocaleString("en")})${sorted ? " A–Z" : ""}`);
    const rows = facts.map((fact) => add(add(table, "tr"), "th", "", fact).parentNode);
    if (from) [names, ...rows].forEach((row) => add(row, "td", "sl-more", "…"));
    box.news = null;
    for (const [key, [, ...values]] of shown) {
      const cell = add(names, "td", shot.focus.includes(key) ? "sl-news" : "");
      cell.dataset.node = key;
      if (key === all[news]?.[0]) box.news = cell;
      this.showNode(cell, key);
      values.forEach((value, j) => add(rows[j], "td", "", value));
    }
    if (!shown.length) add(names, "td", "sl-more", this.words.empty);
    if (from + shown.length < shot.sizes[i]) add(names, "td", "sl-more", "…");
  }

  scrollToNews() {
    for (const box of this.lists) {
      box.scrollLeft = box.news ? box.news.offsetLeft + box.news.offsetWidth + 2 - box.clientWidth : 0;
      box.classList.toggle("sl-scrolled", box.scrollLeft > 0);
      box.classList.toggle("sl-continues", !box.news && box.scrollWidth > box.clientWidth + 2);
    }
    const lit = this.steps[this.reel.shots[this.at].step - 1];
    const clearOfFade = lit.offsetTop + lit.offsetHeight + 28 - lit.parentNode.clientHeight;
    lit.parentNode.scrollTop = Math.min(clearOfFade, lit.offsetTop);
    this.fadeSteps();
  }

  // The steps fade out at an edge beyond which there are more.
  fadeSteps() {
    const { classList, scrollTop, scrollHeight, clientHeight } = this.steps[0].parentNode;
    classList.toggle("sl-more-above", scrollTop > 2);
    classList.toggle("sl-more-below", scrollTop + clientHeight < scrollHeight - 2);
  }

  // A node with a picture shows a small copy of it.
  showNode(cell, key) {
    if (!this.thumbnails.has(key)) {
      const face = (this.parts.get(key) ?? []).filter((part) => part.matches(".text, [class^=fill-], [class^=line-]"));
      const box = this.faces[key];
      const svg = box && addSvg(document.createElement("div"), "", box.join(" "));
      if (svg) {
        svg.style.width = `${Math.min(box[2], (box[2] * 40) / box[3]) / 12}em`;
        for (const part of face) svg.appendChild(part.cloneNode(true)).removeAttribute("data-look");
      }
      this.thumbnails.set(key, svg);
    }
    const [name, picture] = [this.reel.names[key], this.thumbnails.get(key)];
    cell.title = name;
    cell.append(picture ? picture.cloneNode(true) : name);
  }
}
