// Who is here, the shared variables and the countdowns.

import { byId, element, prefersReducedMotion } from "./dom.js";

/** @import { Player, Value, Variable } from "./wire.js" */

const URGENT_SECONDS = 15;
const GOLDEN_ANGLE = 137.5;

/** @param {string} name */
const inWords = (name) => name.replaceAll("_", " ");

/** @param {Value} value */
function describe(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return (Array.isArray(value) ? value.map(inWords).join(", ") : String(value)) || "–";
}

/** @param {number} seconds */
function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {Player[]} players
 * @param {string | null} ownName
 */
export function showPlayers(players, ownName) {
  byId("players").replaceChildren(...players.map(({ name, connected }, index) => {
    const initial = element("span", "initial", [...name][0].toUpperCase());
    initial.style.setProperty("--hue", String(200 + index * GOLDEN_ANGLE));
    initial.ariaHidden = "true";
    const remark = name === ownName ? "you" : connected ? "" : "away";
    return element("li", connected ? "" : "away", initial, element("bdi", "", name), element("small", "", remark));
  }));
  byId("head-count").textContent = `${players.filter((player) => player.connected).length} here`;
}

export class WorldView {
  /** @type {((value: Value) => void)[]} */
  #setters = [];
  /** @type {{ chip: HTMLElement, digits: HTMLElement, deadlineSeconds: number }[]} */
  #countdowns = [];

  /**
   * A variable's id is its index in `variables`.
   * @param {Variable[]} variables
   * @param {boolean} listed
   */
  declare(variables, listed) {
    this.#countdowns = [];
    byId("countdowns").replaceChildren();
    byId("variables").replaceChildren();
    byId("world").hidden = !listed || variables.every((variable) => variable.countdown);
    this.#setters = variables.map((each) => {
      if (each.countdown) return this.#addCountdown(each);
      return listed ? this.#addRow(each) : () => {};
    });
  }

  /**
   * @param {number} id
   * @param {Value} value
   */
  set(id, value) { this.#setters[id](value); }

  /**
   * Shows the countdowns that are running at a time on the room's clock.
   * @param {number} roomMillis
   */
  draw(roomMillis) {
    for (const { chip, digits, deadlineSeconds } of this.#countdowns) {
      const left = Math.ceil(deadlineSeconds - roomMillis / 1000);
      chip.hidden = !(left > 0);
      chip.classList.toggle("urgent", left <= URGENT_SECONDS);
      const text = minutesAndSeconds(left);
      if (digits.textContent !== text) digits.textContent = text;
    }
  }

  /**
   * @param {Variable} variable
   * @returns {(value: Value) => void}
   */
  #addCountdown({ name }) {
    const digits = element("b", "");
    const countdown = { digits, chip: element("span", "countdown", inWords(name), digits), deadlineSeconds: 0 };
    countdown.chip.hidden = true;
    countdown.chip.role = "timer";
    this.#countdowns.push(countdown);
    byId("countdowns").append(countdown.chip);
    return (value) => { countdown.deadlineSeconds = typeof value === "number" ? value : 0; };
  }

  /**
   * @param {Variable} variable
   * @returns {(value: Value) => void}
   */
  #addRow({ name, local }) {
    const cell = element("dd", "");
    const row = element("div", "", element("dt", "", inWords(name) + (local ? " (yours)" : "")), cell);
    byId("variables").append(row);
    return (value) => {
      if (cell.textContent !== "" && !prefersReducedMotion()) {
        row.animate({ backgroundColor: ["var(--wash)", "transparent"] }, 1_200);
      }
      cell.textContent = describe(value);
    };
  }
}
