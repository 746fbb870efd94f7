// Who is here, the shared variables and the countdowns.

import { byId, element, prefersStillness } from "./dom.js";

const URGENT_SECONDS = 15;
const GOLDEN_ANGLE = 137.5;

const inWords = (name) => name.replaceAll("_", " ");

function describe(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return (Array.isArray(value) ? value.map(inWords).join(", ") : String(value)) || "–";
}

function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function showPlayers(players, ownName) {
  byId("players").replaceChildren(...players.map(({ name, connected }, place) => {
    const initial = element("span", "initial", [...name][0].toUpperCase());
    initial.style.setProperty("--hue", 200 + place * GOLDEN_ANGLE);
    initial.ariaHidden = "true";
    const remark = name === ownName ? "you" : connected ? "" : "away";
    return element("li", connected ? "" : "away", initial, element("bdi", "", name), element("small", "", remark));
  }));
  byId("head-count").textContent = `${players.filter((player) => player.connected).length} here`;
}

export class WorldView {
  #setters = [];
  #countdowns = [];

  /** A variable's id is its place in `variables`. */
  declare(variables) {
    this.#countdowns = [];
    byId("countdowns").replaceChildren();
    byId("variables").replaceChildren();
    byId("world").hidden = variables.every((variable) => variable.countdown);
    this.#setters = variables.map((each) => (each.countdown ? this.#addCountdown(each) : this.#addRow(each)));
  }

  set(id, value) { this.#setters[id](value); }

  /** Shows the countdowns that are running at a time on the room's clock. */
  draw(roomMillis) {
    for (const { chip, digits, deadlineSeconds } of this.#countdowns) {
      const left = Math.ceil(deadlineSeconds - roomMillis / 1000);
      chip.hidden = !(left > 0);
      chip.classList.toggle("urgent", left <= URGENT_SECONDS);
      const text = minutesAndSeconds(left);
      if (digits.textContent !== text) digits.textContent = text;
    }
  }

  #addCountdown({ name }) {
    const digits = element("b", "");
    const countdown = { digits, chip: element("span", "countdown", inWords(name), digits), deadlineSeconds: 0 };
    countdown.chip.hidden = true;
    countdown.chip.role = "timer";
    this.#countdowns.push(countdown);
    byId("countdowns").append(countdown.chip);
    return (value) => { countdown.deadlineSeconds = typeof value === "number" ? value : 0; };
  }

  #addRow({ name, local }) {
    const cell = element("dd", "");
    const row = element("div", "", element("dt", "", inWords(name) + (local ? " (yours)" : "")), cell);
    byId("variables").append(row);
    return (value) => {
      if (cell.textContent !== "" && !prefersStillness()) {
        row.animate({ backgroundColor: ["var(--wash)", "transparent"] }, 1_200);
      }
      cell.textContent = describe(value);
    };
  }
}
