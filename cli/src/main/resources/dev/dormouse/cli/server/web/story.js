// The transcript, and the choices under it.

import { byId, element, prefersStillness } from "./dom.js";

const MAX_PARAGRAPHS = 2_000;
const NEAR_THE_END_PIXELS = 160;
/** A choice that has just taken another's place cannot be what the reader meant. */
const SETTLING_MILLIS = 400;

export class StoryView {
  #transcript = byId("transcript");
  #list = byId("choices");
  #lull = byId("lull");
  #rows = [];
  #picking = false;
  #following = true;
  #scrollDue = false;
  #firstUnread = null;

  /** `pick` takes a choice's id, and returns whether it was sent. */
  constructor(pick) {
    this.pick = pick;
    addEventListener("keydown", (key) => {
      const plain = !(key.ctrlKey || key.metaKey || key.altKey || key.repeat);
      const row = plain && /^[1-9]$/.test(key.key) ? this.#rows[key.key - 1] : undefined;
      if (row) this.#choose(row);
    });
    let lastY = scrollY;
    addEventListener("scroll", () => {
      if (document.body.scrollHeight - scrollY - innerHeight < NEAR_THE_END_PIXELS) this.#following = true;
      else if (scrollY < lastY) this.#following = false;
      lastY = scrollY;
    });
  }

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

  remark(text) { this.#add(element("p", "remark", text)); }

  offer({ choices, over }) {
    const before = this.#rows;
    this.#rows = choices.map((choice) => before.find((row) => row.id === choice.id) ?? this.#makeRow(choice));
    this.#rows.forEach((row, place) => {
      if (!this.#picking && before[place] && before[place] !== row) row.safeAt = performance.now() + SETTLING_MILLIS;
    });
    // Rows that stay are left in the document, so that they keep the focus and do not fade in again.
    before.filter((row) => !this.#rows.includes(row)).forEach((row) => row.item.remove());
    this.#rows.forEach((row, place) => {
      if (this.#list.children[place] !== row.item) this.#list.insertBefore(row.item, this.#list.children[place] ?? null);
    });
    this.#lull.className = over ? "over" : choices.length === 0 ? "waiting" : "";
    this.#lull.textContent = over ? "The End" : choices.length === 0 ? "Waiting for something to happen…" : "";
    this.#follow();
  }

  verdict(taken) {
    this.#setPicking(null);
    if (!taken) this.remark("That choice had just gone, so nothing was picked.");
  }

  #makeRow(choice) {
    const button = element("button", "", choice.text);
    const row = { id: choice.id, button, item: element("li", "", button), safeAt: 0 };
    button.disabled = this.#picking;
    // The second half of a double click would land on the next choice to appear.
    button.onclick = ({ detail }) => detail < 2 && this.#choose(row);
    return row;
  }

  #choose(row) {
    if (performance.now() < row.safeAt) {
      this.remark("The choices changed just then, so nothing was picked.");
    } else if (this.pick(row.id)) {
      this.#following = true;
      this.#firstUnread = null;
      this.#setPicking(row);
    }
  }

  #setPicking(chosen) {
    this.#picking = chosen !== null;
    for (const row of this.#rows) {
      row.button.disabled = this.#picking;
      row.button.classList.toggle("chosen", row === chosen);
    }
  }

  /** Ink repeats a choice that has no brackets as the next line, and once is enough. */
  #dropEchoOf(text) {
    const last = this.#transcript.lastElementChild;
    if (last?.className !== "picked") return;
    const choice = last.lastChild.data;
    const wordGoesOn = /^[\p{L}\p{N}\p{M}]/u.test(text.slice(choice.length));
    if (text.startsWith(choice) && !wordGoesOn) last.lastChild.data = "";
  }

  #add(paragraph) {
    paragraph.dir = "auto";
    this.#firstUnread ??= paragraph;
    this.#transcript.append(paragraph);
    if (this.#transcript.childElementCount > MAX_PARAGRAPHS) this.#transcript.firstElementChild.remove();
    this.#follow();
  }

  /** Scrolls to the end, but never so far that what has just come leaves the top; the reader then takes over. */
  #follow() {
    if (this.#scrollDue) return;
    this.#scrollDue = true;
    requestAnimationFrame(() => {
      const start = this.#firstUnread?.getBoundingClientRect().top ?? Infinity;
      const margin = 1.5 * document.querySelector("header").offsetHeight;
      const end = document.body.scrollHeight - innerHeight;
      const top = Math.min(end, scrollY + start - margin);
      if (this.#following && top > scrollY) scrollTo({ top, behavior: prefersStillness() ? "auto" : "smooth" });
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
