// The player. It knows no algorithm: Python sends each picture once, and what changes at each step.

// Build a player in `parent`. It calls `moved` and `paced` when its own controls change the step or the speed.
function mount(parent, film, moved, paced, signal) {
  const { words, last } = film;
  const root = add(parent, "div", "searchlab-player tex2jax_ignore mathjax_ignore");
  root.tabIndex = 0;
  root.setAttribute("role", "group");
  root.setAttribute("aria-label", words.player);
  const bar = add(root, "div", "sl-bar");
  const slot = add(bar, "div", "sl-slot"); // the play button and the slider go here
  const stages = add(root, "div", film.reels.length > 1 ? "sl-stages sl-several" : "sl-stages");
  const player = { root, slot, step: 0, stages: film.reels.map((reel) => new Stage(stages, reel, words)) };
  player.host = () => root.closest(".searchlab-box") ?? parent; // the player with its slider
  const columns = film.table ? (film.reels.length % 3 ? 2 : 3) : 1;
  if (film.table) {
    stages.style.setProperty("--sl-columns", columns);
    addLegend(root, film.legend);
    player.summary = addSummary(root, film.table, words);
  }

  player.show = (step) => {
    const focused = root.contains(document.activeElement);
    player.step = root.dataset.step = clamp(step, 0, last);
    player.stages.forEach((stage) => stage.show(stage.reel.track?.[player.step] ?? player.step));
    player.summary?.classList.toggle("sl-ended", player.step === last);
    player.quiz?.refresh();
    if (focused && !root.contains(document.activeElement)) root.focus({ preventScroll: true }); // its button has gone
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
  const screen = addButton(bar, "", words.fullScreen, () =>
    document.fullscreenElement ? document.exitFullscreen() : player.host().requestFullscreen());
  addSvg(screen, '<path d="M1 5V1h4M9 1h4v4M13 9v4H9M5 13H1V9"/>', "0 0 14 14");
  screen.hidden = !document.fullscreenEnabled;
  const filling = parent.matches(".sl-fill");
  document.addEventListener("fullscreenchange", () => {
    player.host().classList.toggle("sl-fill", filling || document.fullscreenElement === player.host());
  }, { signal });

  fitToWindow(player, Math.ceil(film.reels.length / columns), signal);

  if (film.quiz) player.quiz = new Quiz(player, film);
  const [Home, End] = [() => player.go(0), () => player.go(last)];
  listenForKeys(player, { ArrowLeft: back, ArrowRight: forward, PageUp: back, PageDown: forward, Home, End }, signal);
  followCitations(player, words, signal);
  return player;
}

// In a notebook, ipywidgets supplies the slider and the play button.
function renderWidget({ model, el }) {
  const send = (name) => (value) => {
    model.set(name, value);
    model.save_changes();
  };
  const done = new AbortController();
  const player = mount(el, JSON.parse(model.get("film")), send("step"), send("interval"), done.signal);
  const update = () => model.get("step") === player.step || player.show(model.get("step"));
  player.show(model.get("step"));
  player.quiz?.begin();
  model.on("change:step", update);
  rememberStep(player, `searchlab-step:${model.get("name")}`, el.matches(".jupyter-widgets-disconnected"));
  comeIntoView(el);
  return () => {
    done.abort();
    model.off("change:step", update);
  };
}

// A move does not count as a change to the notebook, and JupyterLab never saves one that is made after reopening.
function rememberStep(player, key, reopened) {
  let store;
  try {
    store = localStorage;
  } catch {
    return; // this browser allows none
  }
  if (reopened && key in store) player.go(Number(store[key]));
  new MutationObserver(() => store.setItem(key, player.step)).observe(player.root, { attributeFilter: ["data-step"] });
}

// Shift+Enter has moved on to the next cell before a widget is there, which leaves the top of the output out of sight.
function comeIntoView(widget) {
  setTimeout(() => {
    const output = widget.closest(".jp-Cell-outputArea > .jp-OutputArea-child");
    const pane = output?.closest(".jp-WindowedPanel-outer");
    if (!pane || output.dataset.seen) return; // a "Try it" control draws in the same output again
    output.dataset.seen = true;
    const [area, cell, active] = [output.parentNode, output.closest(".jp-Cell"), pane.querySelector(".jp-Cell.jp-mod-active")];
    const justRun = active && (cell === active || cell.nextElementSibling === active);
    if (!justRun || widget.matches(".jupyter-widgets-disconnected")) return;
    const { top, bottom } = pane.getBoundingClientRect();
    const scrolledAway = cell.getBoundingClientRect().top > bottom || active.getBoundingClientRect().bottom < top;
    if (!scrolledAway) area.scrollIntoView({ block: area.offsetHeight > pane.clientHeight ? "start" : "nearest" });
  }, 150);
}

// With no ipywidgets, the player makes its own.
function mountWithSlider(parent, film, start, signal) {
  let [timer, interval] = [null, film.interval];
  const run = (on) => {
    clearInterval(timer);
    timer = on ? setInterval(() => (player.step < film.last ? player.go(player.step + 1) : run(false)), interval) : null;
    button.textContent = on ? "❚❚" : "▶";
  };
  const player = mount(parent, film, (step) => (slider.value = step), (value) => run(timer, (interval = value)), signal);
  const button = addButton(player.slot, "▶", film.words.play, () => {
    if (!timer && player.step === film.last) player.go(0);
    run(!timer);
  });
  const slider = Object.assign(add(player.slot, "input"), { type: "range", min: 0, max: film.last });
  slider.setAttribute("aria-label", film.words.slider);
  slider.oninput = () => player.show(Number(slider.value));
  const readout = Object.assign(add(player.slot, "input", "sl-readout"), { inputMode: "numeric", autocomplete: "off" });
  readout.setAttribute("aria-label", film.words.position);
  new MutationObserver(() => (readout.value = player.step)).observe(player.root, { attributeFilter: ["data-step"] });
  signal?.addEventListener("abort", () => run(false));
  player.go(start);
  player.quiz?.begin();
  return player;
}

function renderPages(signal) {
  for (const page of document.querySelectorAll(".searchlab-page[data-start]")) {
    const source = page.querySelector('script[type="application/json"]');
    if (!source) continue; // the browser has not read that far yet
    page.querySelector(".sl-asleep")?.remove();
    mountWithSlider(page, JSON.parse(source.textContent), Number(page.dataset.start), signal);
    delete page.dataset.start;
  }
}
