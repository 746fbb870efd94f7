// Remembers where the choices have just been on the screen, to tell whether a tap can have been meant for another.

/** About as long as it takes to see a choice and tap it. */
export const REACTION_MILLIS = 500;
const SAMPLE_MILLIS = 40;
/** A browser gives a touch to a button this near to it. */
const REACH_PIXELS = 16;

export class AimGuard {
  /** @type {{ until: number, boxes: [Element, DOMRect][] }[]} */
  #samples = [];
  /** @type {number | null} */
  #pressedAt = null;

  /** @param {() => Element[]} buttons */
  constructor(buttons) {
    this.buttons = buttons;
    setInterval(() => this.#sample(), SAMPLE_MILLIS);
    addEventListener("pointerdown", ({ timeStamp }) => { this.#pressedAt = timeStamp; }, { capture: true });
    for (const type of ["click", "pointercancel"]) addEventListener(type, () => { this.#pressedAt = null; });
  }

  /**
   * Whether no other choice has been at that height since just before the finger came down.
   * @param {Element} button
   * @param {number} y
   */
  wasAimedAt(button, y) {
    const since = this.#since();
    return this.#samples.every(({ until, boxes }) => {
      const distances = boxes.map(([, box]) => Math.max(box.top - y, y - box.bottom, 0));
      const nearest = Math.min(...distances);
      return until < since || nearest > REACH_PIXELS || boxes[distances.indexOf(nearest)][0] === button;
    });
  }

  #since() { return (this.#pressedAt ?? performance.now()) - REACTION_MILLIS; }

  #sample() {
    const last = this.#samples.at(-1);
    if (last) last.until = performance.now();
    const since = Math.max(this.#since(), performance.now() - 20 * REACTION_MILLIS);
    this.#samples = this.#samples.filter(({ until }) => until >= since);
    this.#samples.push({ until: Infinity, boxes: this.buttons().map((each) => [each, each.getBoundingClientRect()]) });
  }
}
