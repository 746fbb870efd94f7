// Asks for a name, and remembers the seat that goes with it.

import { byId } from "./dom.js";

const TOKEN_BYTES = 16;

// A browser may refuse storage altogether. Play then works, but a reload takes a new seat.
function withStorage(name, use) {
  try {
    return use(window[name]);
  } catch {
    return null;
  }
}

/** A tab keeps its own seat, so two tabs are two players. The browser's last seat is offered to a new tab. */
export class Door {
  constructor(room) {
    this.key = `dormouse:${room}`;
    byId("door-room").textContent = room;
  }

  /** This tab's seat, or null. */
  seat() { return this.#recall("sessionStorage"); }

  /** Resolves to a seat: a name and a token. */
  ask(problem = "") {
    const earlier = this.#recall("localStorage");
    byId("room").hidden = true;
    byId("door").hidden = false;
    byId("door-problem").textContent = problem;
    byId("carry-on").hidden = !earlier;
    byId("carry-on").textContent = `Carry on as ${earlier?.name}`;
    byId("name").focus();
    return new Promise((resolve) => {
      const enter = (seat) => {
        this.#store("sessionStorage", seat);
        document.activeElement.blur();
        resolve(seat);
      };
      byId("carry-on").onclick = () => enter(earlier);
      byId("door-form").onsubmit = (submission) => {
        submission.preventDefault();
        enter({ name: byId("name").value, token: [...crypto.getRandomValues(new Uint8Array(TOKEN_BYTES))] });
      };
    });
  }

  remember(seat) { this.#store("localStorage", seat); }

  forget(seat) {
    withStorage("sessionStorage", (storage) => storage.removeItem(this.key));
    if (String(this.#recall("localStorage")?.token) === String(seat.token)) {
      withStorage("localStorage", (storage) => storage.removeItem(this.key));
    }
  }

  #store(storageName, seat) { withStorage(storageName, (storage) => storage.setItem(this.key, JSON.stringify(seat))); }

  #recall(storageName) { return withStorage(storageName, (storage) => JSON.parse(storage.getItem(this.key))); }
}
