// The `#@countdown` variables, in the header.

import { byId, element } from "./dom.js";

const URGENT_SECONDS = 15;

/** @param {string} name */
export const inWords = (name) => name.replaceAll("_", " ");

/** @param {number} seconds */
function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Countdowns {
  /** @type {{ chip: HTMLElement, digits: HTMLElement, deadlineSeconds: number }[]} */
  #all = [];

  clear() {
    this.#all = [];
    byId("countdowns").replaceChildren();
  }

  /**
   * Returns what takes the variable's value.
   * @param {string} name
   * @returns {(value: unknown) => void}
   */
  add(name) {
    const digits = element("b", "");
    const countdown = { digits, chip: element("span", "countdown", inWords(name), digits), deadlineSeconds: 0 };
    countdown.chip.hidden = true;
    countdown.chip.role = "timer";
    this.#all.push(countdown);
    byId("countdowns").append(countdown.chip);
    return (value) => { countdown.deadlineSeconds = typeof value === "number" ? value : 0; };
  }

  /**
   * Shows those that are running at a time on the story's clock.
   * @param {number} millis
   */
  draw(millis) {
    for (const { chip, digits, deadlineSeconds } of this.#all) {
      const left = Math.ceil(deadlineSeconds - millis / 1000);
      chip.hidden = !(left > 0);
      chip.classList.toggle("urgent", left <= URGENT_SECONDS);
      const text = minutesAndSeconds(left);
      if (digits.textContent !== text) digits.textContent = text;
    }
  }
}
