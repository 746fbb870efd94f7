// Who is here, and the shared variables.

import { Countdowns, inWords } from "./countdowns.js";
import { byId, element, prefersReducedMotion } from "./dom.js";

/** @import { Player, Value, Variable } from "./wire.js" */

const GOLDEN_ANGLE = 137.5;

/** @param {Value} value */
function describe(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return (Array.isArray(value) ? value.map(inWords).join(", ") : String(value)) || "–";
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
  countdowns = new Countdowns();

  /**
   * A variable's id is its index in `variables`.
   * @param {Variable[]} variables
   * @param {boolean} listed
   */
  declare(variables, listed) {
    this.countdowns.clear();
    byId("variables").replaceChildren();
    byId("world").hidden = !listed || variables.every((variable) => variable.countdown);
    this.#setters = variables.map((each) => {
      if (each.countdown) return this.countdowns.add(each.name);
      return listed ? this.#addRow(each) : () => {};
    });
  }

  /**
   * @param {number} id
   * @param {Value} value
   */
  set(id, value) { this.#setters[id](value); }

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
