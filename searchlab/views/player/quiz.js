// Predict mode. Python has worked out every question and its answer; this asks them and keeps the score.

class Quiz {
  constructor(player, film) {
    Object.assign(this, { player, film, words: film.words, stage: player.stages[0], on: false, results: new Map() });
    const { stage, words } = this;
    this.toggle = addButton(stage.title, words.predict, words.predictHelp, () => this.switch(!this.on, true));
    this.box = add(stage.root, "div", "sl-quiz");
    this.box.hidden = true;
    stage.caption.after(this.box);
    this.verdict = add(this.box, "div", "sl-verdict");
    this.verdict.setAttribute("role", "status");
    const row = add(this.box, "div", "sl-question");
    this.prompt = add(row, "b");
    this.choices = add(row, "div", "sl-choices");
    this.score = add(row, "span", "sl-score");
    add(this.box, "small", "", film.quiz.leaves.length ? "" : words.sorted);

    // The second half of a double click would answer the next question unseen.
    stage.root.addEventListener("click", (event) => {
      if (this.on && event.detail > 1 && !event.target.closest(".sl-zoom")) event.stopPropagation();
    }, { capture: true });
    stage.root.addEventListener("click", ({ target }) => {
      const { node, key } = target.closest("[data-node], .sl-view [data-key]")?.dataset ?? {};
      const clicked = node ?? key?.replace(".ring", "");
      const places = film.quiz.places;
      const meant = this.options().filter((option) => option === clicked || (clicked && places[option] === clicked));
      if (meant.length) this.answer(meant.includes(this.question().right) ? this.question().right : meant[0]);
    });
  }

  begin() {
    if (this.film.predict) this.switch(true, false);
  }

  switch(on, focus) {
    this.on = this.stage.shuffled = on; // OPEN in its true order would give the answer away
    this.box.hidden = !on;
    this.toggle.setAttribute("aria-pressed", on);
    this.player.root.classList.toggle("sl-predicting", on);
    this.player.go(on ? (this.next(this.player.step) ?? this.next(0)) : this.player.step);
    if (focus && on) this.choices.firstChild?.focus({ preventScroll: true });
  }

  // While a question is asked, the arrows choose and do not step. Says whether it used the key.
  press({ key, repeat, target }) {
    const buttons = [...this.choices.children];
    if (!this.question()) return false;
    if (key === "Enter" || key === " ") {
      if (!target.matches("button, select")) buttons[0].focus({ preventScroll: true });
      return repeat || !target.matches("button, select");
    }
    const side = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (side) buttons[buttons.includes(target) ? clamp(buttons.indexOf(target) + side, 0, buttons.length - 1) : 0].focus();
    return Boolean(side);
  }

  next(step) {
    return this.film.quiz.questions.find(({ at }) => at >= step)?.at;
  }

  question() {
    return this.on && this.film.quiz.questions.find(({ at }) => at === this.player.step);
  }

  options() {
    if (!this.question()) return [];
    const { stage } = this;
    const { leaves } = this.film.quiz;
    if (leaves.length) return leaves.filter((key) => stage.values.get(key) !== "closed");
    const waiting = stage.rows.filter((_, i) => WAITING.includes(stage.reel.lists[i].look));
    const keys = waiting.flatMap((rows) => [...rows.keys()]).filter((key) => stage.values.get(key) !== "trail");
    return keys.sort((a, b) => stage.byName(a, b));
  }

  answer(key) {
    const { words, stage } = this;
    const { at, right, tie, why } = this.question();
    const values = stage.rows.find((rows) => rows.has(key))?.get(key).slice(1) ?? [];
    const facts = values.map((value, i) => `${stage.reel.facts[i]} = ${value}`).join(", ");
    const name = stage.reel.names[key] + (facts && ` (${facts})`);
    const verdict = key === right ? words.right : tie.includes(key) ? words.tie : words.wrong;
    if (!this.results.has(at)) this.results.set(at, verdict !== words.wrong); // only the first try counts
    this.player.go(this.next(at + 1) ?? this.film.last);
    this.verdict.replaceChildren();
    add(this.verdict, "b", "", verdict.replace("{name}", () => name));
    this.verdict.append(` ${why}`);
    this.choices.firstChild?.focus({ preventScroll: true });
  }

  // The slider may be anywhere, so this runs after every step.
  refresh() {
    if (!this.on) return;
    const { words, player } = this;
    const right = [...this.results.values()].filter(Boolean).length;
    this.score.textContent = words.score.replace("{right}", right).replace("{asked}", this.results.size);
    this.verdict.textContent = this.stage.reel.shots[player.step].say;
    this.choices.replaceChildren();
    for (const key of this.options()) {
      const button = addButton(this.choices, "", this.stage.reel.names[key], null);
      button.dataset.node = key;
      this.stage.showNode(button, key);
    }
    const next = this.next(player.step);
    this.prompt.textContent = this.question() ? this.film.quiz.prompt : next === undefined ? words.over : "";
    if (next === undefined) {
      addButton(this.choices, words.again, words.again, () => {
        this.results.clear();
        player.go(0);
        this.switch(true, true);
      });
    } else if (!this.question()) {
      addButton(this.choices, words.predict, words.predictHelp, () => this.switch(true, true));
    }
  }
}
