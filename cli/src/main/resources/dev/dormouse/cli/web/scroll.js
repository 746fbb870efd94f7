// Scrolls along with the story without pushing unread text off the top, and shows a sign when more is below.

import { byId, prefersReducedMotion } from "./dom.js";

const NEAR_THE_END_PIXELS = 120;

const pageEnd = () => document.documentElement.scrollHeight - innerHeight;
const storyEnd = () => scrollY + byId("story-end").getBoundingClientRect().top;
const topMargin = () => byId("header").offsetHeight + 24;

export class Scroller {
  #following = true;
  #due = false;
  #lastY = 0;
  /** How far down the page has been on the screen, in pixels. */
  #seenTo = 0;
  /** @type {Element[]} */
  #arrived = [];

  /** @param {() => boolean} isAiming whether the reader may be about to tap a choice */
  constructor(isAiming) {
    this.isAiming = isAiming;
    addEventListener("scroll", () => {
      if (pageEnd() - scrollY < NEAR_THE_END_PIXELS) this.#following = true;
      else if (scrollY < this.#lastY) this.#following = false;
      this.#lastY = scrollY;
      this.#see(scrollY);
    });
    addEventListener("resize", () => this.#see(scrollY));
    byId("more").onclick = () => this.#scroll(Math.min(pageEnd(), this.#seenTo - 2 * topMargin()), true);
  }

  /** @param {Element} added */
  reveal(added) {
    this.#arrived.push(added);
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => this.#follow());
  }

  /** Follows the story again, as after a pick. */
  resume() { this.#following = true; }

  /** The transcript has been emptied, and what comes next is read from its start. */
  rewind() {
    this.#following = true;
    this.#lastY = this.#seenTo = 0;
    scrollTo({ top: 0 });
  }

  /** Goes straight to the choices, past a transcript that has been read before. */
  skipToEnd() {
    this.#arrived = [];
    this.#following = true;
    this.#scroll(pageEnd(), false);
  }

  #follow() {
    const tops = this.#arrived.filter((each) => each.isConnected).map((each) => each.getBoundingClientRect().top);
    this.#arrived = [];
    this.#due = false;
    if (tops.length === 0) return;
    const start = scrollY + tops.reduce((a, b) => Math.min(a, b));
    this.#seenTo = Math.min(this.#seenTo, start);
    const top = Math.max(scrollY, Math.min(pageEnd(), start - topMargin()));
    // Scrolling within the same frame keeps the choices where they are on the screen.
    if (this.#following) this.#scroll(top, !this.isAiming());
    else this.#see(scrollY);
    if (pageEnd() - top > NEAR_THE_END_PIXELS) this.#following = false;
  }

  /**
   * @param {number} top
   * @param {boolean} smooth
   */
  #scroll(top, smooth) {
    if (top > scrollY) scrollTo({ top, behavior: smooth && !prefersReducedMotion() ? "smooth" : "auto" });
    this.#see(top);
  }

  /** @param {number} top */
  #see(top) {
    this.#seenTo = Math.min(storyEnd(), Math.max(this.#seenTo, top + innerHeight));
    byId("more").hidden = storyEnd() - this.#seenTo < 8;
  }
}
