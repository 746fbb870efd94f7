// All that shows a story. A room or a local story feeds it, and it answers through a Source.

import { ChoiceList } from "./choices.js";
import { byId, element, toast } from "./dom.js";
import { LanguageMenu } from "./language.js";
import { renderMarkup } from "./markup.js";
import { Media } from "./media.js";
import { Scroller } from "./scroll.js";
import { tagValues } from "./tags.js";
import { Transcript } from "./transcript.js";

/** @import { Choice } from "./choices.js" */

/**
 * @typedef {object} Source
 * @property {string} mediaFolder the address of the files that tags name, ending in `/`
 * @property {(choiceId: number) => boolean} pick returns whether a verdict will follow
 * @property {(tag: string) => void} setLanguage "" is the language that the story was written in
 * @property {() => void} playAgain
 * @property {() => void} restart the story has a `RESTART` tag
 * @property {() => number} now milliseconds on the story's clock
 */

/**
 * @typedef {(
 *   | { type: "line", text: string, tags: string[] }
 *   | { type: "picked", player: string, text: string }
 *   | { type: "ended" }
 *   | { type: "fault", flow: string, code: string, message: string }
 * )} StoryEvent
 * @typedef {{ choices: Choice[], over: boolean, deadline: number | null, canPlayAgain: boolean }} Offer
 */

export const DRAW_MILLIS = 100;

export class StoryView {
  /** @type {string[]} */
  #names = [];
  /** @type {Scroller} */
  #scroller = new Scroller(() => this.#choices.canBePicked);
  #transcript = new Transcript((added) => this.#scroller.reveal(added), this.#names);
  /** @type {ChoiceList} */
  #choices = new ChoiceList((id) => this.#pick(id), this.#names);
  /** @type {number | null} */
  #deadline = null;
  #rereading = false;
  /** Without a pick, a `RESTART` tag would be reached again at once, for ever. */
  #picked = false;

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    this.media = new Media(source.mediaFolder);
    this.languages = new LanguageMenu(source.setLanguage);
    byId("play-again").onclick = source.playAgain;
    setInterval(() => this.#drawDeadline(), DRAW_MILLIS);
  }

  /**
   * Shows the title, author and theme, and asks the source for the reader's language.
   * @param {{ file: string, tags: string[], languages: string[] }} story
   */
  describe(story) {
    const [title, author, theme] = ["title", "author", "theme"].map((name) => tagValues(story.tags, name)[0]);
    byId("title").replaceChildren(title ? renderMarkup(title) : story.file.replace(/(\.ink)?\.[^.]*$/i, "") || "Dormouse");
    document.title = byId("title").textContent ?? "";
    byId("byline").hidden = !author;
    byId("byline").replaceChildren("by ", renderMarkup(author ?? ""));
    document.documentElement.dataset.theme = theme?.toLowerCase() ?? "";
    this.languages.offer(story);
  }

  /**
   * Keeps players' names as text wherever the story prints them from now on.
   * @param {string[]} names
   */
  addNames(names) { this.#names.push(...names.filter((name) => !this.#names.includes(name))); }

  /** @param {StoryEvent} event */
  show(event) {
    if (event.type === "line") {
      this.#showLine(event.text, event.tags);
    } else if (event.type === "picked") {
      this.#picked = true;
      this.#transcript.picked(event.player, event.text);
    } else if (event.type === "fault") {
      this.#transcript.add(element("p", "remark fault", `Error ${event.code} in ${event.flow}: ${event.message}`));
    }
  }

  /** @param {string} text */
  notice(text) { this.#transcript.add(element("p", "remark", text)); }

  /** Takes away the transcript, sounds and background, and returns whether there were any lines. */
  clear() {
    this.#picked = false;
    this.media.reset();
    this.#scroller.rewind();
    return this.#transcript.clear();
  }

  /** What comes before the next offer has been read before: it is shown in silence, and scrolled past. */
  reread() { this.#rereading = true; }

  /** @param {Offer} offer */
  offer({ choices, over, deadline, canPlayAgain }) {
    const status = byId("status");
    const state = over ? "over" : choices.length === 0 ? "waiting" : "";
    const added = this.#choices.offer(choices) ?? (state !== status.className && status);
    if (state !== status.className) status.textContent = { over: "The End", waiting: "Waiting for something to happen", "": "" }[state];
    status.className = state;
    byId("again").hidden = !canPlayAgain;
    this.#deadline = deadline;
    this.#drawDeadline();
    if (added) this.#scroller.reveal(added);
    if (this.#rereading) this.#scroller.skipToEnd();
    this.#rereading = false;
  }

  /** @param {boolean} taken */
  verdict(taken) {
    this.#choices.release();
    if (!taken) toast("That choice had just gone, so nothing was picked.");
  }

  /** @param {number} choiceId */
  #pick(choiceId) {
    this.#scroller.resume();
    return this.source.pick(choiceId);
  }

  /**
   * @param {string} text
   * @param {string[]} tags
   */
  #showLine(text, tags) {
    if (tagValues(tags, "clear").length > 0) {
      this.#transcript.clear();
      this.#scroller.rewind();
    }
    for (const image of this.media.images(tags)) this.#transcript.add(image);
    if (text !== "") this.#transcript.line(text, tags);
    for (const link of this.media.links(tags)) this.#transcript.add(link);
    this.media.apply(tags, !this.#rereading);
    if (tagValues(tags, "restart").length > 0 && this.#picked && !this.#rereading) this.source.restart();
  }

  #drawDeadline() {
    const left = this.#deadline === null ? 0 : Math.ceil((this.#deadline - this.source.now()) / 1000);
    const text = left > 0 ? `${left} s to choose` : "";
    byId("deadline").hidden = text === "";
    if (byId("deadline").textContent !== text) byId("deadline").textContent = text;
  }
}
