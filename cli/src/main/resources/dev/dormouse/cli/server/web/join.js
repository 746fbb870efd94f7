// Asks for a name, and remembers the seat that goes with it.

import { byId, inputById } from "./dom.js";

/** @import { Seat } from "./client.js" */
/** @typedef {"localStorage" | "sessionStorage"} StorageName */

const TOKEN_BYTES = 16;

/**
 * A browser may refuse storage altogether. Play then works, but a reload takes a new seat.
 * @template T
 * @param {StorageName} name
 * @param {(storage: Storage) => T} use
 */
function withStorage(name, use) {
  try {
    return use(window[name]);
  } catch {
    return null;
  }
}

/** A tab keeps its own seat, so two tabs are two players. The browser's last seat is offered to a new tab. */
export class JoinForm {
  /** @param {string} room */
  constructor(room) {
    this.key = `dormouse:${room}`;
    byId("join-room").textContent = room;
  }

  /** This tab's seat, or null. */
  seat() { return this.#load("sessionStorage"); }

  /**
   * Shows the form, and resolves to the seat that the player chooses.
   * @returns {Promise<Seat>}
   */
  ask(problem = "") {
    const earlier = this.#load("localStorage");
    byId("room").hidden = true;
    byId("join").hidden = false;
    byId("join-problem").textContent = problem;
    byId("carry-on").hidden = !earlier;
    byId("carry-on").textContent = `Carry on as ${earlier?.name}`;
    byId("name").focus();
    return new Promise((resolve) => {
      /** @param {Seat} seat */
      const enter = (seat) => {
        this.#store("sessionStorage", seat);
        if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
        resolve(seat);
      };
      byId("carry-on").onclick = () => earlier && enter(earlier);
      byId("join-form").onsubmit = (submission) => {
        submission.preventDefault();
        enter({ name: inputById("name").value, token: [...crypto.getRandomValues(new Uint8Array(TOKEN_BYTES))] });
      };
    });
  }

  /** @param {Seat} seat */
  remember(seat) { this.#store("localStorage", seat); }

  /** @param {Seat} seat */
  forget(seat) {
    withStorage("sessionStorage", (storage) => storage.removeItem(this.key));
    if (String(this.#load("localStorage")?.token) === String(seat.token)) {
      withStorage("localStorage", (storage) => storage.removeItem(this.key));
    }
  }

  /**
   * @param {StorageName} storageName
   * @param {Seat} seat
   */
  #store(storageName, seat) { withStorage(storageName, (storage) => storage.setItem(this.key, JSON.stringify(seat))); }

  /**
   * @param {StorageName} storageName
   * @returns {Seat | null}
   */
  #load(storageName) { return withStorage(storageName, (storage) => JSON.parse(storage.getItem(this.key) ?? "null")); }
}
