// A story that runs in this page: feeds the view, and keeps the transcript and the states that Undo returns to.

import { toast } from "./dom.js";
import { Playthrough } from "./playthrough.js";
import { tagValues } from "./tags.js";

/** @import { Choice, Line, Story } from "dormouse" */
/** @import { Entry, Save } from "./saves.js" */
/** @import { StoryView } from "./story.js" */
/** @typedef {Entry & { origin?: Line | Choice }} LiveEntry `origin` can give the text in another language */

const MAX_ENTRIES = 500;
const MAX_UNDO = 100;
/** These outlast their line, so they must outlast its place in the transcript. */
const LASTING_TAGS = ["background", "audioloop"];

export class LocalStory {
  /** @type {LiveEntry[]} */
  #transcript = [];
  /** @type {Save[]} */
  #undo = [];
  /** @type {Map<number, Choice>} */
  #offered = new Map();
  #lastId = 0;
  /** Whether there is progress that no autosave holds. The opening alone is none. */
  unsaved = false;

  /**
   * @param {() => Story} newStory
   * @param {StoryView} view
   */
  constructor(newStory, view) {
    this.newStory = newStory;
    this.view = view;
    this.play = this.#newPlaythrough();
  }

  get canUndo() { return this.#undo.length > 0; }

  /** Runs the opening. */
  begin() {
    this.play.settle();
    this.#offer();
    this.unsaved = false;
  }

  restart() {
    this.#remember(this.save());
    this.play = this.#newPlaythrough();
    this.#transcript = [];
    this.view.clear();
    this.begin();
  }

  /** @param {number} id */
  pick(id) {
    const choice = this.#offered.get(id);
    const before = this.save();
    const taken = choice !== undefined && this.play.choose(choice);
    if (taken) {
      this.#remember(before);
      this.#add({ type: "picked", text: choice.text, tags: [], origin: choice });
      this.play.settle();
    }
    this.view.verdict(taken);
    this.#offer();
  }

  /** @param {number} millis */
  passTime(millis) {
    this.play.passTime(millis);
    if (this.play.changed) this.#offer();
  }

  /** @returns {Save} */
  save() { return { ...this.play.save(), transcript: [...this.#transcript], savedAt: Date.now() }; }

  /**
   * Throws if the save is refused, and then nothing has changed.
   * @param {Save} save
   * @param {boolean} undoable
   */
  load(save, undoable) {
    const before = undoable ? this.save() : null;
    const report = this.play.load(save);
    if (before) this.#remember(before);
    const { lastLine } = this.play.story;
    this.#transcript = save.transcript.length > 0 || !lastLine ? [...save.transcript] : [{ type: "line", text: lastLine.text, tags: lastLine.tags }];
    this.redraw();
    if (report.storyChanged) this.view.notice("The story has been revised since this save.");
    this.play.settle();
    this.#offer();
    this.unsaved = true;
  }

  undo() {
    const save = this.#undo.pop();
    if (save) this.load(save, false);
  }

  /** Shows everything again, in the story's language as it is now. */
  redraw() {
    this.view.clear();
    this.view.reread();
    for (const entry of this.#transcript) {
      entry.text = entry.origin?.textIn(this.play.story.language) ?? entry.text;
      this.view.show({ ...entry, player: "" });
    }
    this.#offer();
  }

  #newPlaythrough() {
    return new Playthrough(this.newStory(), {
      line: (line) => this.#add({ type: "line", text: line.text, tags: line.tags, origin: line }),
      fault: ({ flow, code, message }) => this.view.show({ type: "fault", flow, code, message }),
      refused: () => toast("That choice had just gone, so nothing was picked."),
    });
  }

  /** @param {Save} save */
  #remember(save) { this.#undo = [...this.#undo.slice(1 - MAX_UNDO), save]; }

  /** @param {LiveEntry} entry */
  #add(entry) {
    this.unsaved = true;
    if (this.#transcript.push(entry) > MAX_ENTRIES) {
      const dropped = this.#transcript.splice(0, 2).flatMap(({ tags }) => tags);
      const tags = LASTING_TAGS.flatMap((name) => tagValues(dropped, name).slice(-1).map((value) => `${name}: ${value}`));
      this.#transcript.unshift({ type: "line", text: "", tags });
    }
    this.view.show({ ...entry, player: "" });
  }

  #offer() {
    const { holder, isOver } = this.play;
    const ids = new Map([...this.#offered].map(([id, choice]) => [choice, id]));
    this.#offered = new Map(holder?.choices().map((choice) => [ids.get(choice) ?? ++this.#lastId, choice]));
    const choices = [...this.#offered].map(([id, { text, tags }]) => ({ id, text, tags }));
    this.view.offer({ choices, over: isOver, deadline: holder?.choiceDeadline ?? null, canPlayAgain: isOver });
    this.play.changed = false;
  }
}
