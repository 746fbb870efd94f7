// A reader's saves: their format, and where the browser keeps them.

import { withStorage } from "./dom.js";

/**
 * @typedef {{ type: "line" | "picked", text: string, tags: string[] }} Entry
 * @typedef {{ story: string, offering: string[], transcript: Entry[], savedAt: number }} Save
 * `story` is the runtime's own save.
 */

const FORMAT = "dormouse-page";
const VERSION = 1;
/** itch.io gives each upload a new folder, and all games one host. */
const ITCH_UPLOAD = /^\/html\/[\d-]+\//;

/** @param {Save} save */
export function writeSave({ story, offering, transcript, savedAt }) {
  const entries = transcript.map(({ type, text, tags }) => ({ type, text, tags }));
  return JSON.stringify({ format: FORMAT, version: VERSION, savedAt, offering, transcript: entries, story });
}

/** @param {unknown} value */
const isTexts = (value) => Array.isArray(value) && value.every((each) => typeof each === "string");

/** @param {Entry | null} entry */
const isEntry = (entry) => (entry?.type === "line" || entry?.type === "picked") && typeof entry.text === "string" && isTexts(entry.tags);

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * Anything that is not the page's save is left for the runtime to load or refuse, so a terminal's save loads too.
 * @param {string} text
 * @returns {Save}
 */
export function readSave(text) {
  const save = parse(text);
  if (save?.format !== FORMAT) return { story: text, offering: [], transcript: [], savedAt: 0 };
  if (save.version > VERSION) throw new Error("it was made by a newer version of this page");
  if (typeof save.story !== "string" || !isTexts(save.offering) || !Array.isArray(save.transcript) || !save.transcript.every(isEntry)) {
    throw new Error("it is damaged");
  }
  return save;
}

/** Saves belong to the page's folder, so they outlive a new export and two stories never share them. */
export class SaveStore {
  /** @param {string} storyName tells games apart where the folder cannot */
  constructor(storyName) {
    const folder = location.pathname.replace(/[^/]*$/, "");
    this.prefix = `dormouse-save:${ITCH_UPLOAD.test(folder) ? storyName : folder}:`;
  }

  /** @param {string} slot */
  read(slot) { return withStorage("localStorage", (storage) => storage.getItem(this.prefix + slot)); }

  /**
   * Returns false if the browser refuses, or has no room.
   * @param {string} slot
   * @param {string | null} text null empties the slot
   */
  write(slot, text) {
    const key = this.prefix + slot;
    return withStorage("localStorage", (storage) => (text === null ? storage.removeItem(key) : storage.setItem(key, text))) !== null;
  }
}
