// Asks for a name, and remembers the seat that goes with it.

import { byId, inputById, withStorage } from "./dom.js";

/** @import { Seat } from "./client.js" */
/** @typedef {"localStorage" | "sessionStorage"} StorageName */

const TOKEN_BYTES = 16;
const REMEMBERED_SEATS = 16;

/** @param {string} name */
const appearance = (name) => name.normalize("NFKD").replace(/[\s\p{Cf}]/gu, "").toLowerCase();

/**
 * A tab keeps its own seat, so two tabs are two players. A new tab can take any seat whose token the browser holds.
 * Where storage is refused play still works, but a reload takes a new seat.
 */
export class JoinForm {
  /**
   * @param {string} folder the path that the story is served under
   * @param {string} room
   */
  constructor(folder, room) {
    this.key = `dormouse:${folder}${room}`;
    /** Where the page of release 1 kept its one seat. */
    this.oldKey = `dormouse:${room}`;
    byId("join-room").textContent = room;
  }

  /** This tab's seat, if it has one. */
  seat() { return this.#load("sessionStorage").at(0); }

  /**
   * Shows the form, and resolves to the seat that the player chooses.
   * @returns {Promise<Seat>}
   */
  ask(problem = "") {
    const earlier = this.#load("localStorage").at(0);
    byId("page").hidden = true;
    byId("join").hidden = false;
    byId("join-problem").textContent = problem;
    byId("carry-on").hidden = !earlier;
    byId("carry-on").textContent = `Carry on as ${earlier?.name}`;
    byId("name").focus();
    return new Promise((resolve) => {
      /** @param {Seat} seat */
      const enter = (seat) => {
        this.#store("sessionStorage", [seat]);
        if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
        resolve(seat);
      };
      byId("carry-on").onclick = () => earlier && enter(earlier);
      byId("join-form").onsubmit = (submission) => {
        submission.preventDefault();
        const name = inputById("name").value;
        const held = this.#load("localStorage").find((seat) => appearance(seat.name) === appearance(name));
        enter(held ?? { name, token: [...crypto.getRandomValues(new Uint8Array(TOKEN_BYTES))] });
      };
    });
  }

  /** @param {Seat} seat */
  remember(seat) { this.#store("localStorage", [seat, ...this.#others(seat)].slice(0, REMEMBERED_SEATS)); }

  /** Makes this tab ask again, and keeps the seat's token. */
  stepOut() { this.#store("sessionStorage", []); }

  /** @param {Seat} seat */
  forget(seat) { this.#store("localStorage", this.#others(seat)); }

  /** @param {Seat} seat */
  #others(seat) { return this.#load("localStorage").filter(({ token }) => String(token) !== String(seat.token)); }

  /**
   * @param {StorageName} storageName
   * @param {Seat[]} seats
   */
  #store(storageName, seats) { withStorage(storageName, (storage) => storage.setItem(this.key, JSON.stringify(seats))); }

  /**
   * @param {StorageName} storageName
   * @returns {Seat[]} the latest first
   */
  #load(storageName) {
    const stored = withStorage(storageName, (storage) => JSON.parse(storage.getItem(this.key) ?? storage.getItem(this.oldKey) ?? "[]"));
    return [stored].flat().filter((seat) => typeof seat?.name === "string" && seat.token?.length === TOKEN_BYTES);
  }
}
