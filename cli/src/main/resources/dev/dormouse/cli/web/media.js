// The pictures, links, sounds and background that a line's tags ask for.

import { byId, element } from "./dom.js";
import { mediaAddress, tagValues, webAddress } from "./tags.js";

export class Media {
  #effect = new Audio();
  #loop = Object.assign(new Audio(), { loop: true });
  #switch = byId("sound");

  /** @param {string} folder the address of the story's files, ending in `/` */
  constructor(folder) {
    this.folder = folder;
    this.#switch.onclick = () => {
      this.#effect.muted = this.#loop.muted = !this.#loop.muted;
      this.#switch.textContent = this.#loop.muted ? "Unmute" : "Mute";
    };
    // A browser plays nothing until the reader has touched the page.
    for (const type of ["click", "keydown"]) {
      addEventListener(type, () => this.#loop.hasAttribute("src") && this.#loop.paused && this.#play(this.#loop));
    }
  }

  /** @param {string[]} tags */
  images(tags) {
    const alt = tagValues(tags, "alt")[0] ?? "";
    return tagValues(tags, "image").flatMap((name) => {
      const src = mediaAddress(this.folder, name);
      return src ? [Object.assign(element("img", ""), { src, alt })] : [];
    });
  }

  /** @param {string[]} tags */
  links(tags) {
    return [["link", "_top"], ["linkopen", "_blank"]].flatMap(([name, target]) => tagValues(tags, name).flatMap((value) => {
      const href = webAddress(value)?.href;
      const anchor = href && Object.assign(element("a", "", href), { href, target, rel: "noopener noreferrer" });
      return anchor ? [element("p", "address", anchor)] : [];
    }));
  }

  /**
   * Sets the background and the sounds. A tag with no file stops them.
   * @param {string[]} tags
   * @param {boolean} live false for a line that has been read before, whose sound is not played again
   */
  apply(tags, live) {
    for (const name of tagValues(tags, "background")) {
      const address = mediaAddress(this.folder, name);
      document.body.style.backgroundImage = address ? `url("${address}")` : "";
      document.body.classList.toggle("pictured", address !== null);
    }
    for (const name of tagValues(tags, "audioloop")) this.#load(this.#loop, name);
    for (const name of live ? tagValues(tags, "audio") : []) this.#load(this.#effect, name);
  }

  reset() { this.apply(["background", "audioloop", "audio"], true); }

  /**
   * @param {HTMLAudioElement} audio
   * @param {string} name
   */
  #load(audio, name) {
    const address = mediaAddress(this.folder, name);
    if (address === null) {
      audio.pause();
      audio.removeAttribute("src");
    } else if (!audio.loop || audio.getAttribute("src") !== address) {
      audio.src = address;
      this.#switch.hidden = false;
      this.#play(audio);
    }
  }

  /**
   * The story reads as well in silence, so a refusal or a missing file is passed over.
   * @param {HTMLAudioElement} audio
   */
  #play(audio) { audio.play().catch(() => {}); }
}
