// The lines and picks so far.

import { byId, element } from "./dom.js";
import { renderMarkup } from "./markup.js";
import { classesOf } from "./tags.js";

const MAX_PARAGRAPHS = 2_000;

export class Transcript {
  #log = byId("transcript");
  /** @type {{ row: HTMLElement, player: string, text: string } | null} */
  #lastPick = null;

  /**
   * @param {(added: Element) => void} reveal
   * @param {string[]} names players' names, which stay text
   */
  constructor(reveal, names) {
    this.reveal = reveal;
    this.names = names;
  }

  /**
   * @param {string} text
   * @param {string[]} tags
   */
  line(text, tags) {
    const line = this.#paragraph("line", text);
    line.classList.add(...classesOf(tags));
    // Ink repeats a choice that has no brackets as the next line, which then takes the place of the pick.
    const pick = this.#lastPick;
    if (pick && text.startsWith(pick.text) && !/^[\p{L}\p{N}\p{M}]/u.test(text.slice(pick.text.length))) {
      pick.row.remove();
      line.classList.add("spoken");
      if (pick.player) line.dataset.player = pick.player;
    }
    this.add(line);
  }

  /**
   * @param {string} player "" when there is only one
   * @param {string} text
   */
  picked(player, text) {
    if (text === "") return;
    const row = this.#paragraph("picked", text);
    if (player) row.dataset.player = player;
    this.add(row);
    this.#lastPick = { row, player, text };
  }

  /** @param {HTMLElement} block */
  add(block) {
    if (this.#log.dir !== "rtl" || block.matches(".remark")) block.dir = "auto";
    if (block instanceof HTMLImageElement) block.onload = () => this.reveal(block);
    else this.#lastPick = null;
    this.#log.append(block);
    if (this.#log.childElementCount > MAX_PARAGRAPHS) this.#log.firstElementChild?.remove();
    this.reveal(block);
  }

  /** Empties the transcript, and returns whether it held any lines. */
  clear() {
    const lines = this.#log.querySelector(".line") !== null;
    this.#log.replaceChildren();
    this.#lastPick = null;
    return lines;
  }

  /**
   * @param {string} className
   * @param {string} text
   */
  #paragraph(className, text) { return element("p", className, renderMarkup(text, this.names)); }
}
