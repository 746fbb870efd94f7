// Chooses the language that a story is read in, offers the others, and marks the story's text with it.

import { byId, element } from "./dom.js";

const LANGUAGE_TAG = /^language:\s*(\S+)/;

/** @param {string} tag */
const base = (tag) => tag.split("-")[0].toLowerCase();

/**
 * Returns the translation that suits the reader best, or "" for the source.
 * @param {readonly string[]} preferred the browser's languages, best first
 * @param {string[]} translations
 * @param {string} source the source's language, or "" if the story does not say
 */
export function bestLanguage(preferred, translations, source) {
  const offered = [source, ...translations];
  // An unnamed source may be in the reader's first language, which a second choice must not override.
  for (const wanted of source ? preferred : preferred.slice(0, 1)) {
    const match = offered.find((tag) => tag.toLowerCase() === wanted.toLowerCase())
      ?? offered.find((tag) => base(tag) === base(wanted));
    if (match !== undefined) return match === source ? "" : match;
  }
  return "";
}

/**
 * A language's name in that language.
 * @param {string} tag
 */
function nameOf(tag) {
  try {
    return new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

export class LanguageMenu {
  #select = /** @type {HTMLSelectElement} */ (byId("language"));
  #source = "";

  /** @param {(tag: string) => void} choose */
  constructor(choose) {
    this.choose = choose;
    this.#select.onchange = () => {
      // The address keeps the choice over a reload, even where storage is refused.
      const address = new URL(location.href);
      address.searchParams.set("language", this.#select.value);
      try {
        history.replaceState(null, "", address);
      } catch {
        // A sandboxed frame may not change its address.
      }
      choose(this.#select.value);
    };
  }

  /**
   * Fills the menu, and chooses the language in the address or else the browser's.
   * @param {{ languages: string[], tags: string[] }} story
   */
  offer({ languages, tags }) {
    this.#source = tags.map((tag) => LANGUAGE_TAG.exec(tag)?.[1]).find(Boolean) ?? "";
    this.#select.replaceChildren(...["", ...languages].map((value) => {
      const lang = value || this.#source;
      return Object.assign(element("option", "", lang ? nameOf(lang) : "Original"), { value }, lang ? { lang } : {});
    }));
    byId("languages").hidden = languages.length === 0;
    const chosen = new URLSearchParams(location.search).get("language");
    const known = chosen !== null && ["", "pseudo", ...languages].includes(chosen);
    this.choose(known ? chosen : bestLanguage(navigator.languages, languages, this.#source));
  }

  /** @param {{ tag: string, rightToLeft: boolean }} language */
  show({ tag, rightToLeft }) {
    this.#select.value = tag;
    for (const part of [byId("transcript"), byId("choices")]) {
      part.lang = tag === "" || tag === "pseudo" ? this.#source : tag;
      part.dir = rightToLeft ? "rtl" : "auto";
    }
  }
}
