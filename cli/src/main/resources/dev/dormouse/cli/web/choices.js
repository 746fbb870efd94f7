// The choices on offer. A tap or a key takes the one that the reader meant, or none.

import { AimGuard, REACTION_MILLIS } from "./aim.js";
import { byId, element, toast } from "./dom.js";
import { renderMarkup } from "./markup.js";
import { classesOf, tagValues } from "./tags.js";

/** @typedef {{ id: number, text: string, tags: string[] }} Choice */
/** @typedef {{ choice: Choice, button: HTMLButtonElement, item: HTMLElement, fresh: boolean, movedAt: number }} Row */

const MOVED = "The choices moved just then, so nothing was picked.";

export class ChoiceList {
  #list = byId("choices");
  /** @type {Row[]} */
  #rows = [];
  #aim = new AimGuard(() => this.#rows.map((row) => row.button), byId("more"));
  /** @type {Row | null} */
  #chosen = null;
  #lastRemovedAt = -Infinity;

  /**
   * @param {(id: number) => boolean} pick returns whether the pick was sent; its verdict must come later
   * @param {string[]} names players' names, which stay text
   */
  constructor(pick, names) {
    this.pick = pick;
    this.names = names;
    addEventListener("keydown", (key) => this.#press(key));
  }

  get canBePicked() { return this.#rows.some((row) => !row.button.disabled); }

  /**
   * Returns the first row that is new, if any is.
   * @param {Choice[]} choices
   */
  offer(choices) {
    const before = this.#rows;
    const now = performance.now();
    // An id alone does not name a choice: a room that has started afresh uses it again.
    const kept = choices.map((choice) => before.find((row) => JSON.stringify(row.choice) === JSON.stringify(choice)));
    // Rows that stay are left in the document, so that they keep the focus and do not fade in again.
    for (const row of before.filter((each) => !kept.includes(each))) {
      if (row.item.contains(document.activeElement)) this.#list.focus({ preventScroll: true });
      row.item.remove();
      this.#lastRemovedAt = now;
    }
    const justRemoved = now - this.#lastRemovedAt < REACTION_MILLIS;
    this.#rows = choices.map((choice, index) => kept[index] ?? this.#makeRow(choice, index < before.length || justRemoved));
    this.#rows.forEach((row, index) => {
      if (before[index] !== row && kept[index]) row.movedAt = now;
      if (this.#list.children[index] !== row.item) this.#list.insertBefore(row.item, this.#list.children[index] ?? null);
    });
    this.#drawState();
    return this.#rows.find((row) => !before.includes(row))?.item;
  }

  /** The pick has been taken or refused. */
  release() {
    this.#chosen = null;
    this.#drawState();
  }

  /**
   * @param {Choice} choice
   * @param {boolean} fresh whether it replaces others, so that a second press may be on its way
   * @returns {Row}
   */
  #makeRow(choice, fresh) {
    const button = element("button", "", element("span", "", renderMarkup(choice.text, this.names)));
    const row = { choice, button, item: element("li", "", button), fresh, movedAt: -Infinity };
    button.classList.add(...classesOf(choice.tags));
    button.onclick = ({ detail, clientX, clientY }) => {
      // The detail is 0 when a key or a screen reader presses the button.
      if (detail === 0 || this.#aim.wasAimedAt(button, clientX, clientY)) this.#choose(row);
      else toast(MOVED);
    };
    setTimeout(() => {
      row.fresh = false;
      this.#drawState();
    }, REACTION_MILLIS);
    return row;
  }

  /** @param {KeyboardEvent} key */
  #press(key) {
    const plain = !(key.ctrlKey || key.metaKey || key.altKey || key.repeat);
    const typing = key.target instanceof Element && key.target.closest("input, select, textarea, [contenteditable]");
    const row = plain && !typing && /^[1-9]$/.test(key.key) ? this.#rows[Number(key.key) - 1] : undefined;
    if (!row || row.button.disabled || this.#list.closest("[inert], [hidden]") || document.querySelector("dialog[open]")) return;
    const { top, bottom } = row.button.getBoundingClientRect();
    if (top > innerHeight || bottom < byId("header").offsetHeight) row.button.scrollIntoView({ block: "center" });
    else if (row.movedAt > performance.now() - REACTION_MILLIS) toast(MOVED);
    else this.#choose(row);
  }

  /** @param {Row} row */
  #choose(row) {
    if (!this.pick(row.choice.id)) return;
    // The button is about to go, and Tab should then lead to the next choices.
    this.#list.focus({ preventScroll: true });
    this.#chosen = row;
    this.#drawState();
  }

  #drawState() {
    for (const row of this.#rows) {
      row.button.disabled = this.#chosen !== null || row.fresh || tagValues(row.choice.tags, "unclickable").length > 0;
      row.button.classList.toggle("chosen", row === this.#chosen);
    }
  }
}
