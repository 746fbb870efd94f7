// Remembers where the choices have just been on the screen, to tell whether a tap can have been meant for another.

/** About as long as it takes to see a choice and tap it. */
export const REACTION_MILLIS = 500;
const SAMPLE_MILLIS = 40;
/** A busy phone reports a touch long after it happened. */
const KEPT_MILLIS = 20_000;
/** A browser gives a touch to a button this near to it. */
const REACH_PIXELS = 16;

export class AimGuard {
  /** @type {{ until: number, cover: DOMRect, boxes: [Element, DOMRect][] }[]} */
  #samples = [];
  /** @type {number | null} */
  #pressedAt = null;

  /**
   * @param {() => Element[]} buttons
   * @param {Element} cover a button that sometimes lies over them
   */
  constructor(buttons, cover) {
    this.buttons = buttons;
    this.cover = cover;
    setInterval(() => this.#sample(), SAMPLE_MILLIS);
    addEventListener("pointerdown", ({ timeStamp }) => { this.#pressedAt = timeStamp; }, { capture: true });
    for (const type of ["click", "pointercancel"]) addEventListener(type, () => { this.#pressedAt = null; });
  }

  /**
   * Whether no other button has been at that point since just before the finger came down.
   * @param {Element} button
   * @param {number} x
   * @param {number} y
   */
  wasAimedAt(button, x, y) {
    const since = (this.#pressedAt ?? performance.now()) - REACTION_MILLIS;
    return this.#samples.every(({ until, cover, boxes }) => {
      if (until < since) return true;
      if (x > cover.left && x < cover.right && y > cover.top && y < cover.bottom) return false;
      const distances = boxes.map(([, box]) => Math.max(box.top - y, y - box.bottom, 0));
      const nearest = Math.min(...distances);
      return nearest > REACH_PIXELS || boxes[distances.indexOf(nearest)][0] === button;
    });
  }

  #sample() {
    const last = this.#samples.at(-1);
    if (last) last.until = performance.now();
    this.#samples = this.#samples.filter(({ until }) => until >= performance.now() - KEPT_MILLIS);
    this.#samples.push({
      until: Infinity,
      cover: this.cover.getBoundingClientRect(),
      boxes: this.buttons().map((each) => [each, each.getBoundingClientRect()]),
    });
  }
}
