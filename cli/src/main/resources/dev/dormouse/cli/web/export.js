// The page of an exported story: loads the story and the reader's language, and runs it in real time.

import { Countdowns } from "./countdowns.js";
import { byId, element, toast } from "./dom.js";
import { LocalStory } from "./local.js";
import { setPanelOpen, setUpPanel } from "./panel.js";
import { SaveMenu } from "./savemenu.js";
import { SaveStore } from "./saves.js";
import { StoryView } from "./story.js";
import { tagValues } from "./tags.js";

/** @import { Program, Story } from "dormouse" */

/**
 * What the page's other scripts define. Programs and translations are in Base64.
 * @typedef {object} Globals
 * @property {{ Program: typeof Program }} Dormouse
 * @property {{ file: string, version: string, languages: string[], countdowns: string[], program: string }} dormouseStory
 * @property {Record<string, string>} [dormouseLanguages]
 * @property {(story: Story) => void} [setUpStory] the writer's
 */

const FILES = "dormouse-files/";
const FRAME_MILLIS = 50;
const AUTOSAVE_MILLIS = 1_000;
const globals = /** @type {Globals} */ (/** @type {unknown} */ (window));

/** @param {string} base64 */
const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/**
 * A page opened from disk cannot fetch, so a translation is a script. Resolves to whether the language can be used.
 * @param {string} tag
 * @returns {Promise<boolean>}
 */
function loadLanguage(tag) {
  const { languages, version } = globals.dormouseStory;
  return new Promise((resolve) => {
    if (!languages.includes(tag) || globals.dormouseLanguages?.[tag]) return resolve(true);
    const script = Object.assign(element("script", ""), { src: `${FILES}language-${tag.replace(/[^A-Za-z0-9-]/g, "_")}.js?${version}` });
    script.onload = script.onerror = () => resolve(Boolean(globals.dormouseLanguages?.[tag]));
    document.head.append(script);
  });
}

class ExportedPage {
  #program = globals.Dormouse.Program.read(bytesOf(globals.dormouseStory.program));
  #language = "";
  #wanted = "";
  #started = false;
  #countdowns = new Countdowns();
  /** @type {StoryView} */
  #view = new StoryView({
    mediaFolder: `${FILES}media/`,
    pick: (id) => {
      this.#soon(() => this.#local.pick(id));
      return true;
    },
    setLanguage: (tag) => this.#setLanguage(tag).catch(showFailure),
    playAgain: () => this.#restart(),
    restart: () => this.#restart(),
    now: () => this.#local.play.story.now,
  });
  /** @type {LocalStory} */
  #local = new LocalStory(() => this.#newStory(), this.#view);
  #saves = new SaveMenu(this.#local, new SaveStore(this.#name()));

  open() {
    setUpPanel();
    byId("undo").onclick = () => this.#soon(() => this.#local.undo());
    byId("restart").onclick = () => {
      setPanelOpen(false);
      this.#restart();
      toast("Started again. Undo goes back.");
    };
    this.#view.describe({ ...globals.dormouseStory, tags: this.#program.globalTags });
  }

  #name() { return [globals.dormouseStory.file, ...["title", "author"].map((tag) => tagValues(this.#program.globalTags, tag))].join("|"); }

  #newStory() {
    const story = this.#program.start(crypto.getRandomValues(new Int32Array(1))[0]);
    // A story records what a translation needs only once it has had a language, and one may be loaded later.
    if (globals.dormouseStory.languages.length > 0) story.setLanguage("pseudo");
    this.#applyLanguage(story);
    globals.setUpStory?.(story);
    return story;
  }

  /** @param {Story} story */
  #applyLanguage(story) {
    const translation = globals.dormouseLanguages?.[this.#language];
    if (translation) story.addLanguage(bytesOf(translation));
    story.setLanguage(this.#language);
    this.#view.languages.show({ tag: this.#language, rightToLeft: story.isRightToLeft });
  }

  /** @param {string} tag */
  async #setLanguage(tag) {
    this.#wanted = tag;
    const loaded = await loadLanguage(tag);
    if (tag !== this.#wanted) return;
    if (loaded) this.#language = tag;
    else toast("That language could not be loaded.");
    this.#applyLanguage(this.#local.play.story);
    if (this.#started) this.#local.redraw();
    else this.#start();
  }

  #start() {
    this.#started = true;
    this.#saves.resume();
    const setters = globals.dormouseStory.countdowns.map((name) => ({ name, set: this.#countdowns.add(name) }));
    let last = Math.round(performance.now());
    setInterval(() => {
      const before = last;
      last = Math.round(performance.now());
      this.#local.passTime(last - before);
      const { story } = this.#local.play;
      for (const { name, set } of setters) set(this.#local.play.isOver ? 0 : story.main.get(name));
      this.#countdowns.draw(story.now);
      byId("undo").toggleAttribute("disabled", !this.#local.canUndo);
    }, FRAME_MILLIS);
    setInterval(() => this.#saves.autosave(), AUTOSAVE_MILLIS);
    addEventListener("pagehide", () => this.#saves.autosave());
    document.addEventListener("visibilitychange", () => this.#saves.autosave());
  }

  #restart() {
    this.#soon(() => {
      this.#saves.forgetAutosave();
      this.#local.restart();
    });
  }

  /**
   * The view asks in the middle of its own work, or of the story's turn.
   * @param {() => void} change
   */
  #soon(change) {
    queueMicrotask(() => {
      change();
      this.#saves.autosave();
    });
  }
}

/** @param {unknown} error */
function showFailure(error) {
  byId("transcript").append(element("p", "remark fault", `The story cannot start. ${error}`));
  console.error(error);
}

try {
  new ExportedPage().open();
} catch (error) {
  showFailure(error);
}
