// The pad is a keyboard, not a judge: a tap writes in the box, and Python is asked about the text.

const EACH_TAP = "after each tap";
const PATIENCE = 4000; // milliseconds, before the pad says that Python is not answering

// `data` comes from tapping.py, and may add the `text` to begin with, a `template` for Clear, and when to `tell`.
// `send` takes a message and promises the reply of sitting.py. Without it, the pad only writes.
// At each change, `element` gets an "answer" event with the text and the switch. `remove()` takes the pad away.
function mountPad(element, data, send) {
  return new Pad(element, data, send);
}

class Pad {
  constructor(element, data, send) {
    Object.assign(this, { element, send });
    this.build(data);
  }

  build(data) {
    Object.assign(this, { data, past: [], typing: null, kind: "α", tail: null, asked: 0, askedAbout: new Set() });
    const { words, mode } = data;
    this.done = new AbortController();
    const root = (this.root = add(this.element, "div", "searchlab-pad tex2jax_ignore mathjax_ignore"));
    root.tabIndex = -1;
    if (data.note) addNote(root, data.note);
    const body = add(root, "div", "sl-pad-body");
    const tap = (name) => this.tap(name);
    this.nodes = addPicture(body, data.picture, words, tap, (from, to) => this.toggle(`${from}→${to}`));
    const side = add(body, "div", "sl-pad-side");
    if (data.how) add(side, "div", "sl-pad-help", data.how);
    if (data.offers?.next.length) add(side, "div", "sl-pad-help", words.offers);
    this.offers = data.offers && new Offers(side, data.offers, tap);
    this.kinds = mode === "cuts" ? this.addKinds(add(side, "div", "sl-pad-line")) : [];
    this.rows = mode === "rows" && new RowStrip(side, this);

    const label = add(side, "label", "sl-pad-box");
    add(label, "b", "", data.label ?? words.answer);
    this.box = Object.assign(add(label, "textarea"), { value: data.text ?? "", spellcheck: false, rows: 2 });
    for (const help of ["autocapitalize", "autocomplete", "autocorrect"]) this.box.setAttribute(help, "off");
    this.box.oninput = () => this.type(this.box.value, this.box);
    this.text = this.box.value;

    const buttons = add(side, "div", "sl-pad-line");
    this.undoButton = addButton(buttons, words.undo, words.undo, () => this.undo());
    addButton(buttons, words.clear, words.clear, () => this.write(data.template ?? ""));
    if (data.nothing && !this.rows) addButton(buttons, data.nothing, data.nothing, () => this.write(data.nothing, true));
    this.status = add(side, "div", "sl-pad-help");
    this.verdict = add(side, "div", "sl-pad-verdict");
    for (const each of [this.status, this.verdict]) each.setAttribute("role", "status");
    this.hints = add(root, "div", "sl-pad-hints");
    this.moment = add(this.element, "div"); // the player has styles and keys of its own
    this.listenForKeys();
    this.learnNames();
    this.show();
    if (this.send) this.ask({ do: "wake" }).then(() => this.addChecking(buttons));
  }

  addKinds(line) {
    return ["α", "β"].map((kind) => {
      const text = this.data.words.kind.replace("{kind}", kind);
      const choose = () => {
        this.kind = kind;
        this.show();
      };
      return Object.assign(addButton(line, text, text, choose), { value: kind });
    });
  }

  // These appear only once Python has answered, so a reopened notebook has no dead buttons.
  addChecking(buttons) {
    const { words, another, mode, tell } = this.data;
    this.checkButton = addButton(buttons, words.check, words.check, () => this.check());
    this.checkButton.className = "sl-check";
    buttons.prepend(this.checkButton);
    if (words.hint) addButton(buttons, words.hint, words.hint, () => this.hint());
    if (another) addButton(buttons, words.another, words.another, () => this.another());
    if (!mode) return;
    const label = add(buttons, "label", "sl-pad-switch");
    this.switch = Object.assign(add(label, "input"), { type: "checkbox", checked: tell === EACH_TAP });
    label.append(words.eachTap);
    this.switch.onchange = () => this.announce();
  }

  remove() {
    this.done.abort();
    this.playing?.abort();
    this.root.remove();
    this.moment.remove();
  }

  // Writing

  learnNames() {
    const { picture, ways } = this.data;
    const names = [...picture.nodes.map(([name]) => name), ...(this.offers?.names() ?? [])];
    this.ways = new Map([...names.map((name) => [name, [name]]), ...ways]);
    this.find = entryFinder(this.ways);
  }

  tap(name) {
    const { mode } = this.data;
    const [text] = this.ways.get(name);
    if (mode === "one") this.write(text, true);
    else if (mode === "list") this.write(this.joined(this.text, text), true);
    else if (mode === "rows") this.rows.add(text);
    else if (mode === "set") this.toggle(name, text);
    else if (mode === "cuts") this.tapCut(name, `${text}(${this.kind})`);
    else this.tapEnd(name);
  }

  toggle(name, text = name) {
    this.tail = null;
    const entry = this.entries.find((each) => each.name === name);
    this.write(entry ? without(this.text, entry, this.data.joint) : this.joined(this.text, text), true);
  }

  tapCut(name, text) {
    const other = this.entries.find((each) => each.name === name && each.beside !== this.kind);
    if (other) this.write(spliced(this.text, other, text), true);
    else this.toggle(name, text);
  }

  // An arc is its two ends in turn. A goal that is tapped twice stands by itself.
  tapEnd(name) {
    const { tail } = this;
    if (tail !== null && tail !== name) return this.toggle(`${tail}→${name}`);
    if (tail === name && this.data.goals.includes(name)) return this.toggle(name);
    this.tail = tail === null ? name : null;
    this.show();
  }

  joined(before, text) {
    if (!before.trim() || before.trim() === this.data.nothing) return text;
    if (/[;；\n] *$/.test(before) && this.rows) return before + text;
    return before.replace(/[\s,]+$/, "") + this.data.joint + text;
  }

  write(text, tapped = false) {
    if (text !== this.text) this.past.push(this.text);
    this.typing = null;
    this.change(text);
    if (tapped) this.tapped();
  }

  // All that is typed in one field between two taps is undone together.
  type(text, field) {
    if (this.typing !== field) this.past.push(this.text);
    this.typing = field;
    this.change(text);
  }

  // An answer that was kept from before has no past, so it loses its last entry.
  undo() {
    this.typing = null;
    if (this.tail !== null) {
      this.tail = null;
      return this.show();
    }
    const last = this.entries.at(-1);
    this.change(this.past.pop() ?? (last ? this.text.slice(0, last.start).replace(/[ ,]+$/, "") : ""));
  }

  change(text) {
    if (text !== this.text) {
      this.asked += 1; // a verdict on its way is about the old text
      delete this.verdict.dataset.outcome;
    }
    this.text = text;
    if (this.box.value !== text) this.box.value = text;
    this.show();
    this.announce();
  }

  announce() {
    const detail = { text: this.text, tell: this.when() };
    this.element.dispatchEvent(new CustomEvent("answer", { detail }));
  }

  when() {
    if (!this.switch) return this.data.tell;
    return this.switch.checked ? EACH_TAP : "at the end";
  }

  // Showing what is written

  show() {
    const { mode } = this.data;
    this.found = this.find(this.text);
    const { entries } = this.found;
    this.entries = mode === "arcs" ? asArcs(entries, this.text) : entries;
    if (this.rows) this.rows.show();
    if (this.offers) this.offer(entries.map(({ name }) => name));
    const marks = new Map();
    (this.rows ? this.rows.entries : this.entries).forEach(({ name, beside }, i) => {
      const mark = { list: i + 1, rows: i + 1, cuts: beside || "?" }[mode] ?? "•";
      marks.set(name, [...(marks.get(name) ?? []), mark]);
    });
    if (this.tail !== null) marks.set(this.tail, ["→"]);
    for (const target of this.root.querySelectorAll("[data-node]")) {
      const own = marks.get(target.dataset.node) ?? [];
      target.classList.toggle("sl-written", own.length > 0);
      if (!target.mark) continue;
      target.mark.textContent = own.length > 3 ? `…${own.slice(-2)}` : own;
      target.setAttribute("aria-description", own);
    }
    for (const button of this.kinds) button.setAttribute("aria-pressed", button.value === this.kind);
    this.undoButton.setAttribute("aria-disabled", !this.text && !this.past.length && this.tail === null);
    this.box.rows = Math.max(2, Math.min(10, this.text.split("\n").length), Math.min(6, Math.ceil(this.text.length / 36)));
    if (this.typing !== this.box) this.box.scrollTop = this.box.scrollHeight;
  }

  // The data holds the moves near the start. Python gives those of the states beyond.
  offer(taken) {
    const { offers, askedAbout } = this;
    offers.show(taken);
    const names = taken.filter((name) => !offers.next.has(name) && !askedAbout.has(name));
    if (!this.send || !names.length || !this.data.offers.next.length) return;
    names.forEach((name) => askedAbout.add(name));
    this.ask({ do: "next", names: taken }).then(({ next }) => {
      next.forEach(([name, children]) => offers.next.set(name, children));
      this.learnNames();
      this.show();
    });
  }

  // Asking Python

  // The promise is kept only while this question is still on show, and only by a proper reply.
  ask(message) {
    const { status, data, done } = this;
    const late = setTimeout(() => (status.textContent = data.words.asleep), PATIENCE);
    return new Promise((resolve) => {
      const replied = (reply) => {
        clearTimeout(late);
        status.textContent = reply.error ?? "";
        if (reply.error) this.replacing = false;
        else if (!done.signal.aborted) resolve(reply);
      };
      Promise.resolve().then(() => this.send(message)).then(replied, () => {});
    });
  }

  tapped() {
    if (!this.rows?.carried) this.tell(this.text);
  }

  tell(text) {
    if (this.when() === EACH_TAP && this.checkButton && text.trim()) this.check("so far", text);
  }

  async check(what = "check", text = this.text) {
    const turn = ++this.asked;
    const { outcome, note, printed, picture, film, step } = await this.ask({ do: what, text });
    if (turn !== this.asked) return;
    this.verdict.replaceChildren();
    addNote(this.verdict, note);
    if (printed) add(this.verdict, "pre", "sl-printed", printed);
    if (picture) addPicture(this.verdict, picture, this.data.words);
    this.verdict.dataset.outcome = outcome;
    this.playing?.abort();
    this.playing = new AbortController();
    this.moment.replaceChildren();
    if (film) mountWithSlider(add(this.moment, "div", "searchlab-page"), JSON.parse(film), step, this.playing.signal);
    if (what === "check") this.verdict.scrollIntoView({ block: "nearest" });
  }

  async hint(wanted = "hint") {
    const { hints, solution } = await this.ask({ do: wanted });
    this.hints.replaceChildren();
    for (const { note, table } of hints) {
      addNote(this.hints, note);
      const grid = table.length ? add(add(this.hints, "div", "sl-pad-table"), "table") : null;
      table.forEach((cells, i) => {
        const row = add(grid, "tr");
        cells.forEach((text) => add(row, i ? "td" : "th", "", text));
      });
    }
    if (solution) addButton(this.hints, solution, solution, () => this.hint("solution"));
    this.hints.lastChild.scrollIntoView({ block: "nearest" });
  }

  async another() {
    if (this.replacing) return; // after a second click, Python would be one question ahead
    this.replacing = true;
    this.replace((await this.ask({ do: "another" })).data);
  }

  replace(data) {
    const [tell, focused] = [this.when(), this.root.contains(document.activeElement)];
    this.remove();
    this.checkButton = this.switch = null;
    this.replacing = false;
    this.build({ ...data, tell });
    this.announce();
    if (!focused) return;
    this.root.focus({ preventScroll: true });
    this.root.firstChild.scrollIntoView({ block: "nearest" });
  }

  // Is this key one of the pad's?
  press({ key, target, ctrlKey, metaKey, shiftKey }) {
    const inBox = target.matches("textarea, input:not([type=checkbox])");
    const onOneLine = target === this.box && !this.rows && !this.data.lines;
    if (key === "Enter" && this.checkButton && (ctrlKey || metaKey || shiftKey || onOneLine)) this.check();
    else if (key === "Backspace" && !inBox) this.undo();
    else if (key.startsWith("Arrow") && this.nodes.includes(target)) neighbour(this.nodes, target, key)?.focus();
    else return false;
    return true;
  }

  // JupyterLab would cut the cell at X, and at Shift+Enter run it again, which loses the answer. It keeps only Save.
  listenForKeys() {
    const { signal } = this.done;
    window.addEventListener("keydown", (event) => {
      const { key, target } = event;
      const held = event.ctrlKey || event.metaKey;
      if (!this.root.contains(target) || key === "Escape" || (held && key === "s")) return;
      event.stopPropagation();
      if (event.isComposing || event.keyCode === 229) return;
      if (this.press(event)) event.preventDefault();
    }, { capture: true, signal });
    // Safari gives a clicked button no focus, and JupyterLab then gives it to the cell.
    this.root.addEventListener("click", () => {
      if (!this.element.contains(document.activeElement)) this.root.focus({ preventScroll: true });
    });
  }
}

function addNote(parent, { heading, text, colour }) {
  const note = add(parent, "div", "searchlab-note");
  note.style.setProperty("--sl-note", colour);
  add(note, "b", "", heading);
  note.append(text);
}

function mountStillPads() {
  for (const still of document.querySelectorAll(".searchlab-still[data-pad]")) {
    const data = JSON.parse(still.dataset.pad);
    delete still.dataset.pad;
    still.replaceChildren();
    mountPad(still, data);
  }
}

// A widget's messages as promises. Several views may share a model, so each message has an id of its own.
function sendingThrough(model) {
  const waiting = new Map();
  model.on("msg:custom", (reply) => {
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
  });
  return (message) => new Promise((resolve) => {
    const id = Math.random().toString(36);
    waiting.set(id, resolve);
    model.send({ ...message, id });
  });
}

// The model keeps the answer, so that it is still there when the output is drawn again.
function renderPadWidget({ model, el }) {
  const pad = mountPad(el, { ...model.get("data"), text: model.get("text"), tell: model.get("tell") }, sendingThrough(model));
  el.addEventListener("answer", ({ detail }) => {
    model.set("text", detail.text);
    model.set("tell", detail.tell);
    model.save_changes();
  });
  model.on("change:text", () => model.get("text") === pad.text || pad.write(model.get("text")));
  model.on("change:data", () => pad.replace(model.get("data"))); // "Another" may have been pressed in a second view
  comeIntoView(el);
  return () => pad.remove();
}
