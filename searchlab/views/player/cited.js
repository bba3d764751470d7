// A link such as [At 12](#at-12) moves the nearest player above it to that position.

// Every player listens, and the first to hear a click deals with it for all.
function followCitations(player, words, signal) {
  window.addEventListener("click", async (event) => {
    const link = event.target.closest?.('a[href^="#at-"]');
    const position = link?.hash.match(/^#at-(\d+)$/)?.[1];
    if (!position) return;
    event.preventDefault();
    event.stopImmediatePropagation(); // JupyterLab would look for a heading of that name
    const pane = link.closest(".jp-WindowedPanel-outer");
    const index = Number(link.closest(".jp-Cell")?.dataset.windowedListIndex);
    const returnToLink = async (block) => {
      if (pane) await reachCell(pane, index, 200);
      link.scrollIntoView({ block });
      link.focus({ preventScroll: true });
    };
    const found = pane ? await aboveInNotebook(pane, index) : aboveOnPage(link);
    if (!found) return returnToLink("nearest");
    found.dispatchEvent(new CustomEvent("cited", { detail: Number(position) }));
    bringIntoView(found);
    offerWayBack(link, found, words.backToText, () => returnToLink("center"));
  }, { capture: true, signal });

  player.root.addEventListener("cited", ({ detail: position }) => {
    if (player.quiz?.on) player.quiz.switch(false);
    player.go(position);
    player.root.focus({ preventScroll: true }); // so that the arrow keys go on from there
  });
}

function playersIn(element) {
  return [...element.querySelectorAll(".searchlab-player")];
}

function aboveOnPage(link) {
  return playersIn(document).findLast((root) => link.compareDocumentPosition(root) & Node.DOCUMENT_POSITION_PRECEDING);
}

// A notebook may hold only the cells that are in view. So this scrolls, by some pixels at a time, until that one is there.
async function reachCell(pane, index, pixels) {
  const putAway = '[style*="display: none"], [style*="opacity: 0"]';
  const cell = () => pane.querySelector(`.jp-Cell[data-windowed-list-index="${index}"]:not(${putAway})`);
  let before;
  while (!cell() && pane.scrollTop !== before) {
    before = pane.scrollTop;
    pane.scrollTop += pixels;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));
  }
  return cell();
}

// The player, or else the cell that must be run first.
async function aboveInNotebook(pane, start) {
  for (let index = start - 1; index >= 0; index--) {
    const cell = await reachCell(pane, index, -200);
    if (!cell) return null;
    const player = playersIn(cell).at(-1);
    if (player) return player;
    if (cell.matches(".jp-CodeCell") && !showsAllItsOutput(cell)) return cell;
  }
  return null;
}

// If it does not, its player may be what is missing.
function showsAllItsOutput(cell) {
  const hasRun = /\d/.test(cell.querySelector(".jp-InputPrompt")?.textContent);
  const failed = cell.querySelector('[data-mime-type$=".error"], [data-mime-type$=".stderr"], .sl-asleep');
  const widgets = [...cell.querySelectorAll('[data-mime-type*="widget-view"]')];
  return hasRun && !failed && widgets.every((output) => output.querySelector(".jupyter-widgets"));
}

// It scrolls no further than it must, so the sentence stays in view if there is room for both.
function bringIntoView(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  element.scrollIntoView({ block: "nearest" });
  element.querySelector(".sl-bar")?.scrollIntoView({ block: "nearest" });
}

// A button, for as long as the player is in view and the link is not.
function offerWayBack(link, player, text, goBack) {
  document.querySelector(".searchlab-way-back")?.remove();
  const button = addButton(document.body, `↓ ${text}`, text, goBack);
  button.className = "searchlab-way-back";
  button.hidden = true;
  const seen = new Map();
  const watcher = new IntersectionObserver((changes) => {
    for (const change of changes) seen.set(change.target, change.intersectionRatio);
    button.hidden = false;
    if (seen.get(player) > 0 && seen.get(link) < 0.9) return;
    button.remove();
    watcher.disconnect();
  }, { threshold: [0, 0.9] });
  watcher.observe(link);
  watcher.observe(player);
}
