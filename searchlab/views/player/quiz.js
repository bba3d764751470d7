// Predict mode. Python has worked out every question and its answer; this asks them and keeps the score.

const MOST_BUTTONS = 28; // four rows of boards on a phone

class Quiz {
  constructor(player, film) {
    Object.assign(this, { player, film, words: film.words, stage: player.stages[0], on: false, results: new Map() });
    const { stage, words } = this;
    this.toggle = addButton(stage.title, words.predict, words.predictHelp, () => {
      this.results.clear();
      this.switch(!this.on, true);
    });
    this.box = add(stage.root, "div", "sl-quiz");
    this.box.hidden = true;
    stage.caption.after(this.box);
    this.verdict = add(this.box, "div", "sl-verdict");
    this.verdict.setAttribute("role", "status");
    const row = add(this.box, "div", "sl-question");
    this.prompt = add(row, "b");
    this.choices = add(row, "div", "sl-choices");
    this.score = add(row, "span", "sl-score");
    this.note = add(this.box, "small");

    // The second half of a double click would answer the next question unseen.
    stage.root.addEventListener("click", (event) => {
      if (this.on && event.detail > 1 && !event.target.closest(".sl-zoom")) event.stopPropagation();
    }, { capture: true });
    stage.root.addEventListener("click", ({ target }) => {
      const meant = this.meant(target);
      if (meant.length) this.answerNode(meant.includes(this.question().right) ? this.question().right : meant[0]);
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
    return this.on ? this.film.quiz.questions.find(({ at }) => at === this.player.step) : undefined;
  }

  // The nodes that can be chosen.
  options() {
    if (!this.question() || this.question().choices) return [];
    const { stage } = this;
    const { leaves } = this.film.quiz;
    if (leaves.length) return leaves.filter((key) => stage.values.get(key) !== "closed");
    const waiting = stage.rows.filter((_, i) => WAITING.includes(stage.reel.lists[i].look));
    const keys = waiting.flatMap((rows) => [...rows.keys()]).filter((key) => stage.values.get(key) !== "trail");
    return keys.sort((a, b) => stage.byName(a, b));
  }

  // The options that a click may mean. A state that waits twice has one place in the graph, and may look the same in a list.
  meant(target) {
    const options = this.options();
    const listed = target.closest("[data-node]")?.dataset.node;
    if (listed) return options.includes(listed) ? options.filter((key) => this.describe(key) === this.describe(listed)) : [];
    const drawn = target.closest(".sl-view [data-key]")?.dataset.key.replace(".ring", "");
    return drawn ? options.filter((key) => key === drawn || this.film.quiz.places[key] === drawn) : [];
  }

  // A node's name, and the values that its list shows.
  describe(key) {
    const { rows, reel } = this.stage;
    const values = rows.find((list) => list.has(key))?.get(key).slice(1) ?? [];
    const facts = values.map((value, i) => `${reel.facts[i]} = ${value}`).join(", ");
    return reel.names[key] + (facts && ` (${facts})`);
  }

  answerNode(key) {
    const { words } = this;
    const { right, tie } = this.question();
    const verdict = key === right ? words.right : tie.includes(key) ? words.tie : words.wrong;
    this.answer(verdict !== words.wrong, verdict.replace("{name}", () => this.describe(key)));
  }

  answer(right, verdict, slip = "") {
    const { at, why } = this.question();
    this.results.set(at, right);
    this.player.go(this.next(at + 1) ?? this.film.last);
    this.verdict.replaceChildren();
    add(this.verdict, "b", "", verdict);
    this.verdict.append(slip && ` ${slip}`, ` ${why}`);
    this.choices.firstChild?.focus({ preventScroll: true });
  }

  // Going back takes back the answers from there on. Once the last has been given, it begins a new round.
  rewind(step) {
    const over = this.results.has(this.film.quiz.questions.at(-1).at);
    const undone = [...this.results.keys()].filter((at) => at >= step);
    if (over && undone.length) this.results.clear();
    undone.forEach((at) => this.results.delete(at));
  }

  // The slider may be anywhere, so this runs after every step.
  refresh() {
    if (!this.on) return;
    const { words, player } = this;
    this.rewind(player.step);
    const right = [...this.results.values()].filter(Boolean).length;
    this.score.textContent = words.score.replace("{right}", right).replace("{asked}", this.results.size);
    this.verdict.textContent = this.stage.reel.shots[player.step].say;
    this.choices.replaceChildren();
    const question = this.question();
    this.box.classList.toggle("sl-worded", Boolean(question?.choices));
    this.note.textContent = question?.note ?? (question?.choices || this.film.quiz.leaves.length ? "" : words.sorted);
    if (question) {
      this.ask(question);
    } else if (this.next(player.step) === undefined) {
      this.prompt.textContent = words.over;
      addButton(this.choices, words.again, words.again, () => {
        player.go(0);
        this.switch(true, true);
      });
    } else {
      this.prompt.textContent = "";
      addButton(this.choices, words.predict, words.predictHelp, () => this.switch(true, true));
    }
  }

  ask(question) {
    const { words } = this;
    const { prompt, places } = this.film.quiz;
    this.prompt.textContent = question.prompt ?? prompt;
    for (const [text, slip] of question.choices ?? []) {
      const right = text === question.right;
      addButton(this.choices, text, text, () => this.answer(right, right ? words.right : words.mistaken, slip));
    }
    if (!question.choices) this.offerNodes(question);
    const keys = question.about ?? this.options();
    this.stage.cameras.forEach((camera) => camera.include([...keys, ...keys.map((key) => places[key])]));
  }

  // Of very many nodes, every second or third has a button, counting from the right one.
  offerNodes({ right, byAge }) {
    const { stage, player } = this;
    const options = this.options();
    const stride = Math.ceil(options.length / MOST_BUTTONS);
    const offered = options.filter((_, i) => (i - options.indexOf(right)) % stride === 0);
    if (stride > 1) this.note.append(` ${this.words.some}`);
    const ticket = (key) => this.film.quiz.tickets[key].findLast(([from]) => from <= player.step)[1];
    const oldestFirst = byAge ? options.toSorted((a, b) => ticket(a) - ticket(b)) : [];
    for (const key of offered) {
      const button = addButton(this.choices, "", stage.reel.names[key], null);
      button.dataset.node = key;
      const twice = options.some((other) => other !== key && stage.reel.names[other] === stage.reel.names[key]);
      if (twice) button.append(this.describe(key));
      else stage.showNode(button, key);
      if (byAge) add(button, "sup", "", oldestFirst.indexOf(key) + 1);
    }
  }
}
