// The player's keys. They work wherever the focus is in the player, and with no click at all if it fills the window.

const READOUT = ".widget-readout, .sl-readout"; // ipywidgets' own, which is editable text, or our input

function listenForKeys(player, moves, signal) {
  const { root } = player;
  window.addEventListener("keydown", (event) => {
    const host = player.host();
    if (!host.contains(event.target) && !host.matches(".sl-fill")) return;
    const theirs = ["Tab", "Escape"].includes(event.key) || (event.key === "Enter" && event.shiftKey);
    if (theirs || event.altKey || event.ctrlKey || event.metaKey) return;
    event.stopPropagation(); // JupyterLab would fold the section at ←, and cut the cell at X
    if (isTyping(event, player, moves)) return;
    if (player.quiz?.press(event)) return event.preventDefault();
    if (!moves[event.key]) return;
    event.preventDefault();
    moves[event.key](event.shiftKey);
  }, { capture: true, signal });

  listenToReadout(player, signal);

  // After a click on the slider's track, say, JupyterLab gives the focus to the cell, and the keys with it.
  const keepFocus = () => player.host().contains(document.activeElement) || root.focus({ preventScroll: true });
  window.addEventListener("pointerdown", ({ target }) => {
    if (!player.host().contains(target)) return;
    window.addEventListener("pointerup", () => setTimeout(keepFocus), { capture: true, once: true, signal });
  }, { capture: true, signal });
}

function textProperty(readout) {
  return readout.matches("input") ? "value" : "textContent";
}

// Keys belong to a text box. But until a readout's number has been changed, they still move the player.
function isTyping(event, player, moves) {
  const { target, key } = event;
  if (!target.matches(READOUT)) return target.matches(":read-write");
  if (event.isComposing || event.keyCode === 229) return true; // an input method has it
  const unchanged = target[textProperty(target)] === String(player.step);
  if (key === "Enter") event.preventDefault();
  if (key === "Enter" || (unchanged && moves[key])) player.root.focus({ preventScroll: true });
  return !(unchanged && moves[key]);
}

// What is typed takes the number's place, and counts when the readout is left. What is no number changes nothing.
function listenToReadout(player, signal) {
  const listen = (type, action) => window.addEventListener(type, ({ target }) => {
    if (target.matches?.(READOUT) && player.host().contains(target)) action(target);
  }, { capture: true, signal });
  const selectAll = (readout) => (readout.matches("input") ? readout.select() : getSelection().selectAllChildren(readout));
  listen("focus", selectAll);
  listen("click", selectAll);
  listen("blur", (readout) => {
    const typed = readout[textProperty(readout)].normalize("NFKC").trim();
    if (/^\d+$/.test(typed) && Number(typed) !== player.step) player.go(Number(typed));
    readout[textProperty(readout)] = player.step;
  });
}
