// The pictures take the height that the window has left, so that the slider, the lit step and the lists are seen with them.

const LAPTOP_PANE = 502; // pixels of notebook on a 1366×768 screen, less a margin
const TALL_WINDOW = 860; // player.css shows every numbered step from this height on
const SIDE = 23; // ems, for the steps and lists when they stand beside the pictures
const PHONE = 560; // pixels of width, up to which player.css stacks everything

// A player with its "Try it" controls, if it has any.
function withControls(root) {
  return root.closest(".widget-interact, .try-it") ?? root;
}

// The slider, the pictures and OPEN share the screen. Of several runs, two are seen at once if there is room.
function fitToPhone({ root, stages }, room) {
  const spare = (seen) => {
    const last = seen.at(-1);
    const waiting = last.lists.filter((list) => list.matches(".sl-open, .sl-back"));
    const { bottom } = (waiting.at(-1) ?? last.lists[0] ?? last.pictures).getBoundingClientRect();
    const pictures = seen.reduce((sum, stage) => sum + stage.pictures.offsetHeight, 0);
    return (room - (bottom - root.getBoundingClientRect().top) + pictures) / seen.length;
  };
  const controls = root.getBoundingClientRect().top - withControls(root).getBoundingClientRect().top;
  const panels = Math.max(...stages.map((stage) => stage.cameras.length));
  const enough = panels > 1 ? 360 : 150;
  const choices = [spare(stages.slice(0, 2)) - controls, spare(stages.slice(0, 2)), spare(stages.slice(0, 1))];
  const height = choices.find((each) => each >= enough) ?? Math.max(choices.at(-1), 126 * panels);
  root.style.setProperty("--sl-height", `${Math.floor(height)}px`);
  stages.forEach((stage) => stage.scrollToNews());
}

function fitToWindow(player, rows, signal) {
  const { root, stages } = player;
  const [stage] = stages;
  let decidedFor = "";

  function fit() {
    if (!root.clientHeight) return;
    const fills = player.host().matches(".sl-fill");
    const pane = root.closest(".jp-WindowedPanel-outer")?.clientHeight ?? innerHeight - 36;
    if (player.host().clientWidth <= PHONE) {
      decidedFor = "";
      stage.root.classList.remove("sl-side");
      const steady = document.documentElement.clientHeight - 36; // unlike innerHeight, as an address bar slides away
      return fitToPhone(player, fills ? innerHeight : Math.min(pane, steady) - 8);
    }
    const room = fills ? innerHeight : Math.min(pane - 12, innerHeight < TALL_WINDOW ? LAPTOP_PANE : Infinity);
    const height = () => {
      const { top } = withControls(root).getBoundingClientRect();
      const used = fills ? root.offsetHeight : stage.root.getBoundingClientRect().bottom - top + 7;
      return stage.pictures.offsetHeight + (room - used) / (fills ? rows : 1);
    };
    // A tall, narrow picture is larger with the lists beside it. That is not decided anew at each step.
    const setting = [room, root.clientWidth, root.className].join();
    if (stages.length === 1 && setting !== decidedFor) {
      decidedFor = setting;
      stage.root.classList.remove("sl-side");
      const em = parseFloat(getComputedStyle(root).fontSize);
      const wide = stage.wanted.reduce((sum, [width]) => sum + width, 0);
      const tall = Math.max(...stage.wanted.map(([, height]) => height)) + 36;
      const scale = (width, height) => Math.min(width / wide, height / tall, (0.95 * em) / 13);
      const width = stage.pictures.offsetWidth;
      const beside = scale(width - SIDE * em, height() + stage.below.offsetHeight - 1.5 * em);
      stage.root.classList.toggle("sl-side", width > 58 * em && beside > 1.05 * scale(width, height()));
    }
    const tallest = Math.max(...stages.map((each) => each.tallest()));
    const most = fills || stage.root.matches(".sl-side") ? Infinity : tallest;
    root.style.setProperty("--sl-height", `${Math.floor(clamp(height(), 160, most))}px`);
    stages.forEach((each) => each.scrollToNews());
  }

  new ResizeObserver(() => requestAnimationFrame(fit)).observe(root);
  window.addEventListener("resize", fit, { signal });
}
