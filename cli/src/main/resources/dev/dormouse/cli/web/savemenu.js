// The autosave, the slots, and saving to and loading from a file.

import { byId, element, inputById, toast } from "./dom.js";
import { setPanelOpen } from "./panel.js";
import { readSave, writeSave } from "./saves.js";

/** @import { LocalStory } from "./local.js" */
/** @import { SaveStore } from "./saves.js" */

const AUTO = "auto";
/** Holds an autosave that this version of the story refused, for a later version to load. */
const KEPT = "kept";
const SLOTS = ["1", "2", "3"];
const REFUSED = "This browser will not store your place: its storage is blocked or full. Use “Save to a file” in the menu to keep it.";

/** @param {unknown} error */
const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string | null} text */
function describe(text) {
  if (text === null) return "Empty";
  try {
    return new Date(readSave(text).savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  } catch {
    return "Damaged";
  }
}

export class SaveMenu {
  #explained = false;

  /**
   * @param {LocalStory} local
   * @param {SaveStore} store
   */
  constructor(local, store) {
    this.local = local;
    this.store = store;
    const input = inputById("file");
    byId("save-file").onclick = () => this.#download();
    byId("load-file").onclick = () => input.click();
    input.onchange = async () => {
      const text = await input.files?.[0]?.text();
      input.value = "";
      if (text !== undefined) this.#load(text);
    };
    byId("slots").replaceChildren(...[...SLOTS, KEPT].map((slot) => this.#row(slot)));
    addEventListener("storage", () => this.#drawSlots());
  }

  /** Goes on from the autosave, or else begins the story. */
  resume() {
    const text = this.store.read(AUTO);
    try {
      if (text !== null) this.local.load(readSave(text), false);
    } catch (error) {
      this.store.write(AUTO, null);
      this.#write(KEPT, text);
      this.local.view.notice(`Your place could not be loaded: ${reasonOf(error)}. It is kept in the menu.`);
    }
    if (this.store.read(AUTO) === null) this.local.begin();
    this.#write("probe", null);
    this.#drawSlots();
  }

  /** A faulted story is not saved, so that a reload goes back to before the fault. */
  autosave() {
    if (!this.local.unsaved || this.local.play.faulted) return;
    this.local.unsaved = false;
    this.#write(AUTO, writeSave(this.local.save()));
  }

  forgetAutosave() { this.store.write(AUTO, null); }

  /**
   * @param {string} slot
   * @param {string | null} text
   */
  #write(slot, text) {
    const written = this.store.write(slot, text);
    if (!written && !this.#explained) {
      this.#explained = true;
      this.local.view.notice(REFUSED);
      byId("storage").textContent = REFUSED;
    }
    return written;
  }

  /** @param {string} text */
  #load(text) {
    try {
      this.local.load(readSave(text), true);
      setPanelOpen(false);
      toast("Loaded. Undo goes back.");
    } catch (error) {
      toast(`That save cannot be loaded: ${reasonOf(error)}.`);
    }
  }

  #download() {
    const href = URL.createObjectURL(new Blob([writeSave(this.local.save())], { type: "application/json" }));
    Object.assign(element("a", ""), { href, download: `${document.title}.save.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @param {string} slot */
  #row(slot) {
    const name = slot === KEPT ? "Earlier place" : `Slot ${slot}`;
    const save = Object.assign(element("button", "quiet", "Save"), { id: `save-${slot}`, hidden: slot === KEPT });
    const load = Object.assign(element("button", "quiet", "Load"), { id: `load-${slot}` });
    save.setAttribute("aria-label", `Save in ${name}`);
    load.setAttribute("aria-label", `Load ${name}`);
    save.onclick = () => {
      toast(this.#write(slot, writeSave(this.local.save())) ? `Saved in slot ${slot}.` : REFUSED);
      this.#drawSlots();
    };
    load.onclick = () => this.#load(this.store.read(slot) ?? "");
    const label = element("span", "", name, Object.assign(element("small", ""), { id: `saved-${slot}` }));
    return Object.assign(element("li", "", label, save, load), { id: `slot-${slot}` });
  }

  #drawSlots() {
    for (const slot of [...SLOTS, KEPT]) {
      const text = this.store.read(slot);
      byId(`saved-${slot}`).textContent = describe(text);
      byId(`load-${slot}`).toggleAttribute("disabled", text === null);
      byId(`slot-${slot}`).hidden = slot === KEPT && text === null;
    }
  }
}
