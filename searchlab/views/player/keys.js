// The player's keys. They work wherever the focus is in the player, and with no click at all if it fills the window.

function listenForKeys(player, moves, signal) {
  const { root } = player;
  window.addEventListener("keydown", (event) => {
    const host = player.host();
    if (!host.contains(event.target) && !host.matches(".sl-fill")) return;
    const theirs = ["Tab", "Escape"].includes(event.key) || (event.key === "Enter" && event.shiftKey);
    if (theirs || event.altKey || event.ctrlKey || event.metaKey) return;
    event.stopPropagation(); // JupyterLab would fold the section at ←, and cut the cell at X
    if (player.quiz?.press(event)) return event.preventDefault();
    if (!moves[event.key]) return;
    event.preventDefault();
    moves[event.key](event.shiftKey);
  }, { capture: true, signal });

  // After a click on the slider's track, say, JupyterLab gives the focus to the cell, and the keys with it.
  const keepFocus = () => player.host().contains(document.activeElement) || root.focus({ preventScroll: true });
  window.addEventListener("pointerdown", ({ target }) => {
    if (!player.host().contains(target)) return;
    window.addEventListener("pointerup", () => setTimeout(keepFocus), { capture: true, once: true, signal });
  }, { capture: true, signal });
}
