// Zooming, panning and following for one picture. The picture itself never changes shape.

function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}

function boxAround(boxes) {
  return [Math.min, Math.min, Math.max, Math.max].map((outermost, side) => outermost(...boxes.map((box) => box[side])));
}

class Camera {
  // `view` is the window on the page, `world` the SVG group inside it, `panel` its size and node boxes.
  // A `brief` picture stands beside another, and shrinks further so as to keep its root in sight.
  constructor(view, world, panel, brief, changed) {
    Object.assign(this, { view, world, panel, brief, changed });
    this.scale = null; // null until the reader zooms
    this.following = true;
    this.focus = [];
    this.wanted = []; // more boxes to keep in sight, if they can all be seen at once
    this.groups = []; // failing those, the first of these groups of boxes that can be read at once
    this.x = panel.size[0] / 2; // the point of the picture at the middle of the window
    this.y = 0;
    view.addEventListener("pointerdown", (event) => this.drag(event));
    view.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return; // a plain wheel scrolls the page
      event.preventDefault();
      this.zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15);
    }, { passive: false });
    new ResizeObserver(() => this.aim(false)).observe(view);
  }

  // How much larger than usual the player's text is, as on a full screen.
  get unit() {
    return parseFloat(getComputedStyle(this.view).fontSize) / 13 || 1;
  }

  fitScale([width, height] = this.panel.size) {
    return Math.min(this.view.clientWidth / width, this.view.clientHeight / height, 1.25 * this.unit);
  }

  get onPhone() {
    return this.view.closest(".searchlab-player").clientWidth <= PHONE;
  }

  // The smallest scale at which nodes can be counted and tapped. A phone is sharper, and is held nearer.
  get overview() {
    return (this.onPhone ? 0.3 : 0.5) * this.unit;
  }

  scaleFor(boxes) {
    if (!boxes.length) return 0;
    const [left, top, right, bottom] = boxAround(boxes);
    return Math.min(this.fitScale([right - left + 30, bottom - top + 48]), 0.92 * this.unit);
  }

  // The boxes that are all kept in sight, if any are.
  framed() {
    if (this.scale) return undefined;
    if (this.scaleFor(this.wanted) >= this.overview) return this.wanted;
    return this.groups.find((boxes) => this.scaleFor(boxes) >= (this.onPhone ? 0.5 : 0.65) * this.unit);
  }

  currentScale() {
    if (this.scale) return this.scale;
    const { unit } = this;
    const whole = this.fitScale();
    if (whole >= this.panel.readable * unit) return whole;
    if (this.ending && whole >= this.overview) return whole; // nothing is left to follow
    const framed = this.framed();
    if (framed) return Math.max(whole, this.scaleFor(framed));
    // Step back far enough to see the root too, or at the end the whole solution, if it can still be read from there.
    const boxes = this.brief ? [this.focus[0], this.panel.boxes.n0].filter(Boolean) : this.ending ? this.focus : [];
    if (this.scaleFor(boxes) >= (this.brief ? 0.6 : 0.7) * unit) return this.scaleFor(boxes);
    return clamp(this.fitScale([1, this.panel.size[1]]), 0.8 * unit, 0.92 * unit);
  }

  zoom(factor) {
    this.scale = clamp(this.currentScale() * factor, Math.min(this.fitScale(), 1), 3 * this.unit);
    this.aim();
  }

  fit() {
    this.scale = this.fitScale();
    this.following = false;
    this.aim();
  }

  follow() {
    this.following = !this.following;
    if (this.following && this.scale < this.panel.readable * this.unit) this.scale = null;
    this.aim();
  }

  boxesOf(keys) {
    return keys.map((key) => this.panel.boxes[key]).filter(Boolean);
  }

  look(keys, ending, groups) {
    this.groups = groups.map((group) => this.boxesOf(group));
    this.ending = ending;
    this.wanted = [];
    const boxes = this.boxesOf(keys);
    if (boxes.length) this.focus = boxes;
    this.aim();
  }

  // Until the next step. None of them is favoured, so the view tells nothing of which is the answer.
  include(keys) {
    this.wanted = this.boxesOf(keys);
    this.aim();
  }

  // Move as little as keeps the focus in sight. The first box goes last, so it always wins.
  aim(glide = true) {
    const { clientWidth: width, clientHeight: height } = this.view;
    if (!width) return;
    const scale = this.currentScale();
    const [halfX, halfY] = [width / scale / 2, height / scale / 2];
    const framed = this.framed();
    if (this.following && framed) {
      const [left, , right, bottom] = boxAround(framed);
      this.x = (left + right) / 2;
      this.y = bottom + 12 - halfY;
    } else if (this.following) {
      this.y = 0; // as near to the root as the focus allows
      for (const [left, top, right, bottom] of [...this.focus].reverse()) {
        if (left - 12 < this.x - halfX || right + 12 > this.x + halfX) {
          const margin = this.brief ? 12 : halfX / 3;
          this.x = clamp(this.x, right + margin - halfX, left - margin + halfX);
        }
        this.y = clamp(this.y, bottom + 12 - halfY, top - 36 + halfY);
      }
    }
    const within = (at, half, size) => (2 * half >= size - 1 ? size / 2 : clamp(at, half, size - half));
    this.x = within(this.x, halfX, this.panel.size[0]);
    this.y = within(this.y, halfY, this.panel.size[1]);
    const shift = `${width / 2 - this.x * scale}px, ${height / 2 - this.y * scale}px`;
    this.world.style.transition = glide ? "" : "none";
    this.world.style.transform = `translate(${shift}) scale(${scale})`;
    this.view.classList.toggle("sl-pans", scale > this.fitScale() * 1.01);
    this.changed();
  }

  drag(down) {
    if (!this.view.classList.contains("sl-pans") || down.button) return;
    const [x, y, scale] = [this.x, this.y, this.currentScale()];
    const done = new AbortController();
    window.addEventListener("pointermove", (event) => {
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (Math.hypot(dx, dy) < 4) return; // still a click
      [this.x, this.y, this.following] = [x - dx / scale, y - dy / scale, false];
      this.aim(false);
    }, { signal: done.signal });
    for (const end of ["pointerup", "pointercancel"]) {
      window.addEventListener(end, () => done.abort(), { signal: done.signal });
    }
  }
}
