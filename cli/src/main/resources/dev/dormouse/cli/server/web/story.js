// The transcript, and the choices under it.

import { byId, element, prefersReducedMotion } from "./dom.js";

/** @import { Choice, Prompt, RoomEvent } from "./wire.js" */
/** @typedef {{ id: number, button: HTMLButtonElement, item: HTMLElement, safeAt: number }} Row */

const MAX_PARAGRAPHS = 2_000;
const NEAR_THE_END_PIXELS = 160;
/** A choice that has just replaced another cannot be picked for this long: the reader meant the old one. */
const PICK_GUARD_MILLIS = 400;

export class StoryView {
  #transcript = byId("transcript");
  #list = byId("choices");
  #status = byId("status");
  /** @type {Row[]} */
  #rows = [];
  /** @type {number | null} */
  #deadline = null;
  #picking = false;
  #following = true;
  #scrollDue = false;
  /** @type {HTMLElement | null} */
  #firstUnread = null;

  /**
   * `pick` takes a choice's id, and returns whether it was sent.
   * @param {(choiceId: number) => boolean} pick
   */
  constructor(pick) {
    this.pick = pick;
    addEventListener("keydown", (key) => {
      const plain = !(key.ctrlKey || key.metaKey || key.altKey || key.repeat);
      const row = plain && /^[1-9]$/.test(key.key) ? this.#rows[Number(key.key) - 1] : undefined;
      if (row) this.#choose(row);
    });
    let lastY = scrollY;
    addEventListener("scroll", () => {
      if (document.body.scrollHeight - scrollY - innerHeight < NEAR_THE_END_PIXELS) this.#following = true;
      else if (scrollY < lastY) this.#following = false;
      lastY = scrollY;
    });
  }

  /** @param {RoomEvent} event */
  show(event) {
    if (event.type === "line" && event.text !== "") {
      this.#dropEchoOf(event.text);
      this.#add(element("p", "line", event.text));
    } else if (event.type === "picked") {
      this.#add(element("p", "picked", element("b", "", event.player), event.text));
    } else if (event.type === "fault") {
      this.#add(element("p", "remark fault", `Error ${event.code} in ${event.flow}: ${event.message}`));
    }
  }

  /** @param {string} text */
  notice(text) { this.#add(element("p", "remark", text)); }

  /** Empties the transcript, and returns whether it held any lines. */
  clear() {
    const lines = this.#transcript.querySelector(".line") !== null;
    this.#transcript.replaceChildren();
    this.#firstUnread = null;
    this.#following = true;
    return lines;
  }

  /**
   * Shows how long timed choices stay.
   * @param {number} roomMillis
   */
  drawDeadline(roomMillis) {
    const left = Math.ceil(((this.#deadline ?? -Infinity) - roomMillis) / 1000);
    const text = left > 0 ? `${left} s to choose` : "";
    byId("deadline").hidden = text === "";
    if (byId("deadline").textContent !== text) byId("deadline").textContent = text;
  }

  /** @param {Prompt} prompt */
  offer({ choices, over, deadline }) {
    this.#deadline = deadline;
    const before = this.#rows;
    this.#rows = choices.map((choice) => before.find((row) => row.id === choice.id) ?? this.#makeRow(choice));
    this.#rows.forEach((row, index) => {
      // The same choice comes again when the language changes.
      if (row.button.textContent !== choices[index].text) row.button.textContent = choices[index].text;
      if (!this.#picking && before[index] && before[index] !== row) row.safeAt = performance.now() + PICK_GUARD_MILLIS;
    });
    // Rows that stay are left in the document, so that they keep the focus and do not fade in again.
    for (const row of before) {
      if (!this.#rows.includes(row)) row.item.remove();
    }
    this.#rows.forEach((row, index) => {
      if (this.#list.children[index] !== row.item) this.#list.insertBefore(row.item, this.#list.children[index] ?? null);
    });
    this.#status.className = over ? "over" : choices.length === 0 ? "waiting" : "";
    this.#status.textContent = over ? "The End" : choices.length === 0 ? "Waiting for something to happen…" : "";
    this.#follow();
  }

  /** @param {boolean} taken */
  verdict(taken) {
    this.#setPicking(null);
    if (!taken) this.notice("That choice had just gone, so nothing was picked.");
  }

  /**
   * @param {Choice} choice
   * @returns {Row}
   */
  #makeRow(choice) {
    const button = element("button", "", choice.text);
    const row = { id: choice.id, button, item: element("li", "", button), safeAt: 0 };
    button.disabled = this.#picking;
    // The second half of a double click would land on the next choice to appear.
    button.onclick = ({ detail }) => detail < 2 && this.#choose(row);
    return row;
  }

  /** @param {Row} row */
  #choose(row) {
    if (performance.now() < row.safeAt) {
      this.notice("The choices changed just then, so nothing was picked.");
    } else if (this.pick(row.id)) {
      this.#following = true;
      this.#firstUnread = null;
      this.#setPicking(row);
    }
  }

  /** @param {Row | null} chosen */
  #setPicking(chosen) {
    this.#picking = chosen !== null;
    for (const row of this.#rows) {
      row.button.disabled = this.#picking;
      row.button.classList.toggle("chosen", row === chosen);
    }
  }

  /**
   * Ink repeats a choice that has no brackets as the next line, and once is enough.
   * @param {string} text
   */
  #dropEchoOf(text) {
    const last = this.#transcript.lastElementChild;
    if (last?.className !== "picked" || !(last.lastChild instanceof Text)) return;
    const choice = last.lastChild.data;
    const wordGoesOn = /^[\p{L}\p{N}\p{M}]/u.test(text.slice(choice.length));
    if (text.startsWith(choice) && !wordGoesOn) last.lastChild.data = "";
  }

  /** @param {HTMLElement} paragraph */
  #add(paragraph) {
    if (this.#transcript.dir !== "rtl" || paragraph.matches(".remark")) paragraph.dir = "auto";
    this.#firstUnread ??= paragraph;
    this.#transcript.append(paragraph);
    if (this.#transcript.childElementCount > MAX_PARAGRAPHS) this.#transcript.firstElementChild?.remove();
    this.#follow();
  }

  /** Scrolls to the end, unless that would push unread text off the top. Then it stops following. */
  #follow() {
    if (this.#scrollDue) return;
    this.#scrollDue = true;
    requestAnimationFrame(() => {
      const start = this.#firstUnread?.getBoundingClientRect().top ?? Infinity;
      const margin = 1.5 * byId("header").offsetHeight;
      const end = document.body.scrollHeight - innerHeight;
      const top = Math.min(end, scrollY + start - margin);
      if (this.#following && top > scrollY) scrollTo({ top, behavior: prefersReducedMotion() ? "auto" : "smooth" });
      if (end - top > NEAR_THE_END_PIXELS) this.#following = false;
      this.#scrollDue = false;
      this.#firstUnread = null;
    });
  }

  /** Goes straight to the choices, past a transcript that has been read before. */
  skipToEnd() {
    this.#firstUnread = null;
    scrollTo({ top: document.body.scrollHeight });
  }
}
