// The workbench only takes input and shows. Python makes each change, and sends back all that is to be seen.

const BENCH_PATIENCE = 2500; // milliseconds, before it says that Python is not answering
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// `view` comes from screen.py. `send` takes a message, and promises the reply. `remove()` takes the workbench away.
function mountBench(element, view, send) {
  return new Bench(element, view, send);
}

class Bench {
  constructor(element, view, send) {
    Object.assign(this, { send, queue: [], shown: {}, done: new AbortController() });
    const { words } = view;
    this.root = add(element, "div", "searchlab-bench tex2jax_ignore mathjax_ignore");
    const editor = (this.editor = add(this.root, "div", "sl-editor"));
    Object.assign(editor, { tabIndex: -1, role: "group", ariaLabel: words.bench });
    editor.dataset.jpSuppressContextMenu = ""; // its menu has no Paste
    this.asleep = Object.assign(add(editor, "p", "sl-sleeping", words.asleep), { hidden: true });
    const drawing = (this.drawing = add(editor, "div", "sl-drawing"));
    this.bar = add(drawing, "div", "sl-controls");
    const [left, right] = [add(drawing, "div", "sl-left"), add(drawing, "div", "sl-right")];
    this.frame = add(left, "div", "sl-frame");
    this.sheet = add(this.frame, "div", "sl-sheet");
    this.svg = addSvg(this.sheet, "");
    this.spots = add(this.sheet, "div");
    this.how = add(left, "div", "sl-how");
    const label = add(right, "label", "sl-text");
    this.text = plainInput(add(label, "textarea"));
    add(label, "span", "sl-how", words.text);
    this.refusal = add(right, "div", "sl-remark");
    this.offers = add(right, "div", "sl-controls");
    this.form = add(drawing, "div", "sl-controls sl-form");
    this.remark = add(editor, "div", "sl-remark");
    this.findings = add(editor, "div", "sl-findings");
    this.result = add(editor, "div", "sl-result");
    this.choices = add(editor, "div", "sl-controls sl-search");
    this.copy = addButton(this.choices, words.copy, words.copy, () => this.copyPython());
    this.copied = add(editor, "div", "sl-how");
    this.python = Object.assign(add(editor, "pre", "sl-python"), { hidden: true });
    for (const each of [this.refusal, this.remark, this.result, this.copied]) each.role = "status";
    this.run = add(this.root, "div", "searchlab-page");
    this.trace = add(this.root, "div");

    this.listenToText();
    this.listenToPicture();
    this.listenToKeys();
    this.show(view);
    this.tell({ do: "wake" });
  }

  remove() {
    this.done.abort();
    this.playing?.abort();
    this.pad?.remove();
    this.root.remove();
  }

  // One message is under way at a time. Of those that wait, only the last of each stroke is sent.
  async tell(message) {
    const { queue } = this;
    if (this.sleeping) return;
    if (queue.length > 1 && message.stroke && queue.at(-1).stroke === message.stroke) queue.pop();
    if (queue.push(message) > 1) return;
    this.root.ariaBusy = true;
    while (queue.length) {
      const timer = setTimeout(() => this.sleep(true), BENCH_PATIENCE);
      const view = await this.send(queue[0]);
      clearTimeout(timer);
      const force = queue.shift().do === "undo";
      if (this.done.signal.aborted) return;
      this.sleep(false);
      this.show(view, force);
    }
    this.root.ariaBusy = false;
  }

  // A reopened notebook still shows its drawing, and can copy it, but takes no changes that would be lost.
  sleep(on) {
    this.sleeping = on;
    this.asleep.hidden = !on;
    this.editor.classList.toggle("sl-still", on);
    for (const input of this.editor.querySelectorAll("textarea, input")) input.readOnly = on;
  }

  // Showing

  show(view, force = false) {
    const focused = this.editor.contains(document.activeElement);
    const settled = !this.queue.length; // else a control may hold something that Python has yet to see
    this.view = view;
    this.root.dataset.kind = view.kind;
    this.drawing.hidden = view.tracing;
    this.showControls(this.bar, view.bar, settled, force);
    this.showControls(this.form, view.form, settled, force, view.selected);
    this.showControls(this.offers, view.offers, settled, force);
    this.showControls(this.choices, view.choices, settled, force);
    this.showPicture();
    if (settled && (force || document.activeElement !== this.text)) this.text.value = view.text;
    this.text.ariaInvalid = Boolean(view.refusal);
    for (const name of ["how", "refusal", "remark"]) {
      if (this.changed(name)) this[name].textContent = view[name];
    }
    if (this.changed("findings")) {
      this.findings.replaceChildren();
      for (const line of view.findings) add(this.findings, "div", line.startsWith("✗") ? "sl-fault" : "", line);
    }
    if (this.changed("result")) {
      this.result.replaceChildren();
      for (const line of view.result) add(this.result, "div", "", line);
    }
    this.copy.disabled = !view.python;
    this.copied.textContent = "";
    this.python.hidden = true;
    if (this.changed("film")) this.showFilm(view.film);
    if (this.changed("pad")) this.showPad(view.pad);
    if (focused && !this.root.contains(document.activeElement)) this.editor.focus({ preventScroll: true });
    this.root.dataset.serial = view.serial;
  }

  changed(name) {
    const [before, now] = [this.shown[name], String(this.view[name])];
    this.shown[name] = now;
    return before !== now;
  }

  // The old player's height is held while the new one is fitted, so that the page does not jump.
  showFilm(text) {
    const { run } = this;
    run.style.minHeight = text ? `${run.offsetHeight}px` : "";
    this.playing?.abort();
    this.playing = new AbortController();
    run.replaceChildren();
    if (!text) return;
    const film = JSON.parse(text);
    const { signal } = this.playing;
    mountWithSlider(run, film, film.last, signal);
    setTimeout(() => signal.aborted || run.style.removeProperty("min-height"), 200);
  }

  showPad(text) {
    this.pad?.remove();
    this.pad = text ? mountPad(this.trace, JSON.parse(text), (message) => this.send({ do: "pad", message })) : null;
  }

  // A control that stays is kept, with its focus and what is being typed in it.
  showControls(parent, controls, settled, force, on) {
    const idOf = (control) => [control.do, control.of, control.kind === "text" && this.view.kind !== "maze" ? on : ""].join();
    const ids = controls.map(idOf);
    const old = new Map([...parent.querySelectorAll("[data-id]")].map((element) => [element.dataset.id, element]));
    for (const [id, element] of old) if (!ids.includes(id)) element.remove();
    controls.forEach((control, i) => {
      const element = old.get(ids[i]) ?? this.newControl(control);
      element.dataset.id = ids[i];
      element.message = { do: control.do, of: control.of, on };
      if (parent.children[i] !== element) parent.insertBefore(element, parent.children[i] ?? null);
      if (control.kind === "button") {
        element.textContent = control.label;
        element.ariaDisabled = Boolean(control.disabled);
        element.ariaPressed = control.pressed ?? null;
        return;
      }
      const { input, caption } = element;
      caption.textContent = control.label;
      if (control.options && element.options !== JSON.stringify(control.options)) {
        element.options = JSON.stringify(control.options);
        input.replaceChildren(...control.options.map(([value, text]) => new Option(text, value)));
      }
      element.latest = control.value;
      const typing = control.kind === "text" && document.activeElement === input && !force;
      if (old.has(ids[i]) && (!settled || typing)) return;
      input[control.kind === "check" ? "checked" : "value"] = control.value;
    });
  }

  newControl({ kind, label, unlabelled, wide }) {
    const element = document.createElement(kind === "button" ? "button" : "label");
    const tell = (more) => this.tell({ ...element.message, ...more });
    if (kind === "button") {
      element.type = "button";
      element.onclick = () => element.ariaDisabled === "true" || tell();
      return element;
    }
    element.caption = Object.assign(add(element, "span"), { hidden: Boolean(unlabelled) });
    const input = (element.input = add(element, kind === "select" ? "select" : "input", wide ? "sl-wide" : ""));
    if (kind === "select") {
      input.ariaLabel = label;
      input.onchange = () => tell({ value: input.value });
    } else if (kind === "check") {
      input.type = "checkbox";
      element.prepend(input);
      input.onchange = () => tell({ value: input.checked });
    } else {
      let stroke;
      plainInput(input);
      input.onfocus = () => {
        stroke = newStroke();
        input.select();
      };
      input.oninput = () => tell({ value: input.value, stroke });
      input.onblur = () => {
        if (!this.queue.length) input.value = element.latest;
      };
    }
    return element;
  }

  // `picture.svg` is made by svg.py, which has escaped every label. Each node has a button lying over it.
  showPicture() {
    const { picture, selected } = this.view;
    const [left, top, width, height] = picture.window;
    this.sheet.style.setProperty("--sl-width", `${width}px`);
    this.sheet.style.setProperty("--sl-most", this.view.kind === "graph" ? 1 : clamp(260 / height, 0.8, 1.3));
    this.svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.svg.innerHTML = picture.svg;
    for (const part of this.svg.children) {
      part.dataset.look = picture.looks[part.dataset.key] ?? "";
      part.classList.toggle("sl-chosen", part.dataset.key === selected);
    }
    while (this.spots.children.length > picture.spots.length) this.spots.lastChild.remove();
    const focused = this.spots.contains(document.activeElement);
    const share = (length, whole) => `${(100 * length) / whole}%`;
    picture.spots.forEach(([key, name, x, y, w, h], i) => {
      const spot = this.spots.children[i] ?? Object.assign(add(this.spots, "button", "sl-spot"), { type: "button" });
      Object.assign(spot, { ariaLabel: name, ariaPressed: key === selected });
      spot.dataset.key = key;
      spot.style.cssText = `left:${share(x - left, width)};top:${share(y - top, height)};width:${share(w, width)};height:${share(h, height)}`;
      if (key !== selected || key === this.followed) return;
      if (focused) spot.focus({ preventScroll: true }); // a node of a tree has changed places
      if (this.followed !== undefined) spot.scrollIntoView({ block: "nearest", inline: "nearest" });
    });
    this.followed = selected;
  }

  async copyPython() {
    const { python, words } = this.view;
    Object.assign(this.python, { textContent: python, hidden: false });
    try {
      await navigator.clipboard.writeText(python);
      this.copied.textContent = words.copied;
    } catch {
      this.copied.textContent = words.byHand;
      getSelection().selectAllChildren(this.python);
    }
  }

  // Input

  // What is typed at one go is one stroke, and so is each paste.
  listenToText() {
    const { text } = this;
    let [stroke, pasted] = [null, false];
    text.onfocus = () => (stroke = newStroke());
    text.onbeforeinput = ({ inputType, data, isComposing }) => {
      const pasting = /Paste|Drop/.test(inputType) || (data?.length > 2 && !isComposing); // as a phone's keyboard pastes
      if (pasting || pasted) stroke = newStroke();
      pasted = pasting;
    };
    text.oninput = () => this.tell({ do: "text", value: text.value, stroke, pasted });
    text.onblur = () => {
      const left = document.activeElement !== text; // and not just gone to another window
      if (left && !this.queue.length) text.value = this.view.text;
    };
  }

  // Where an event is, in the picture's own units.
  pointOf({ clientX, clientY }) {
    const [left, top, width] = this.view.picture.window;
    const box = this.svg.getBoundingClientRect();
    return [left + ((clientX - box.left) * width) / box.width, top + ((clientY - box.top) * width) / box.width];
  }

  listenToPicture() {
    const { frame } = this;
    const keyOf = (element) => element?.closest(".sl-spot, .reach, .cost, .backing")?.dataset.key ?? "";
    frame.onpointerdown = (down) => {
      this.dragged = false;
      if (down.button || !down.isPrimary || !down.target.matches(".sl-spot")) return;
      const { move, end } = this.view.kind === "maze" ? this.painting(down) : this.dragging(down, keyOf);
      const over = new AbortController();
      down.target.setPointerCapture(down.pointerId);
      frame.addEventListener("pointermove", move, { signal: over.signal });
      for (const type of ["pointerup", "pointercancel"]) {
        frame.addEventListener(type, (event) => {
          over.abort();
          end(event);
        }, { signal: over.signal });
      }
    };
    frame.onclick = ({ target, detail }) => {
      const byKey = !detail;
      if (this.dragged && !byKey) return;
      if (keyOf(target) || this.view.kind !== "maze") this.tell({ do: "tap", key: keyOf(target) });
    };
    frame.ondblclick = (event) => {
      event.stopPropagation();
      if (this.view.kind === "graph" && !keyOf(event.target)) this.tell({ do: "add", at: this.pointOf(event) });
    };
  }

  painting(down) {
    const [points, stroke] = [[], newStroke()];
    const move = (event) => {
      points.push(this.pointOf(event));
      this.tell({ do: "paint", points: [...points], stroke });
    };
    this.dragged = true;
    move(down);
    return { move, end: () => {} };
  }

  // Until it is dropped, the node follows the pointer, or a line does if an arc is being drawn.
  dragging(down, keyOf) {
    const { key } = down.target.dataset;
    const [x0, y0] = this.pointOf(down);
    const by = (event) => [this.pointOf(event)[0] - x0, this.pointOf(event)[1] - y0];
    const line = document.createElementNS(this.svg.namespaceURI, "path");
    line.classList.add("sl-rubber");
    const move = (event) => {
      this.dragged ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > 6;
      if (!this.dragged) return;
      const [[dx, dy], [left, top]] = [by(event), this.view.picture.window];
      if (this.view.tool !== "move") this.svg.appendChild(line).setAttribute("d", `M${x0 - left} ${y0 - top}l${dx} ${dy}`);
      else for (const part of this.svg.querySelectorAll(`[data-key="${key}"]`)) part.setAttribute("transform", `translate(${dx} ${dy})`);
    };
    const end = (event) => {
      if (!this.dragged) return;
      if (event.type === "pointercancel") return this.showPicture();
      this.tell({ do: "drop", key, by: by(event), onto: keyOf(document.elementFromPoint(event.clientX, event.clientY)) });
    };
    return { move, end };
  }

  // JupyterLab would cut the cell at X, and run it again at Shift+Enter. It keeps only Save and Escape.
  listenToKeys() {
    const { editor } = this;
    window.addEventListener("keydown", (event) => {
      const { key, target } = event;
      const held = event.ctrlKey || event.metaKey;
      if (!editor.contains(target) || key === "Escape" || (held && key === "s")) return;
      event.stopPropagation();
      if (target.matches("textarea, select, input:not([type=checkbox])")) return;
      const spot = target.matches(".sl-spot") && target.dataset.key;
      const { selected, kind } = this.view;
      const nudging = this.queue.at(-1)?.do === "nudge"; // then the node may have left this spot
      if (held && key === "z") this.tell({ do: "undo" });
      else if (spot && ARROWS[key]) this.tell({ do: "nudge", by: ARROWS[key], key: nudging ? undefined : spot });
      else if (["Delete", "Backspace"].includes(key) && kind !== "maze" && (spot || target === editor)) {
        if (event.repeat) return; // or it would go on to the next node
        if (spot && spot !== selected) this.tell({ do: "select", key: spot, value: spot });
        this.tell({ do: "delete", on: spot || selected });
      } else return;
      event.preventDefault();
    }, { capture: true, signal: this.done.signal });
    // Safari gives a clicked button no focus, and JupyterLab then gives it to the cell.
    editor.addEventListener("click", () => {
      if (!this.root.contains(document.activeElement)) editor.focus({ preventScroll: true });
    });
  }
}

function newStroke() {
  return Math.random().toString(36);
}

function plainInput(input) {
  input.spellcheck = false;
  for (const help of ["autocapitalize", "autocomplete", "autocorrect"]) input.setAttribute(help, "off");
  return input;
}

// With no kernel, sending fails or goes unanswered. The model's `view` is what the notebook saves.
function renderBenchWidget({ model, el }) {
  const through = sendingThrough(model);
  const send = (message) => through(message).catch(() => new Promise(() => {}));
  const bench = mountBench(el, JSON.parse(model.get("view")), send);
  model.on("change:view", () => {
    const view = JSON.parse(model.get("view"));
    if (view.serial > bench.view.serial && !bench.queue.length) bench.show(view); // it was changed in another output
  });
  comeIntoView(el);
  return () => bench.remove();
}
