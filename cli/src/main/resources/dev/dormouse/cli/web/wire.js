// The frames and messages of docs/games/protocol.md, to and from bytes.

/** @import { Choice } from "./choices.js" */

/**
 * @typedef {boolean | number | string | string[]} Value
 * @typedef {{ name: string, countdown: boolean, local: boolean }} Variable
 * @typedef {{ name: string, connected: boolean }} Player
 * @typedef {{
 *   type: "choices", flow: string, choices: Choice[], over: boolean, deadline: number | null, restart: number,
 * }} Prompt `deadline` is in milliseconds on the room's clock. Unless `restart` is 0, the story can be played again.
 * @typedef {{
 *   version: number, file: string, tags: string[], languages: string[], listsVariables: boolean,
 * }} StoryInfo
 * @typedef {{
 *   type: "language", request: number, found: boolean, tag: string, rightToLeft: boolean, resent: boolean,
 * }} Language
 * @typedef {{ type: "restarted", number: number, player: string }} Restart
 * @typedef {{ request: number, language: string, resend: boolean, restart: number }} Options
 * @typedef {{
 *   type: "welcome", resumed: boolean, missedEvents: boolean, name: string, flow: string, title: string,
 *   patchInterval: number, lastPick: number, variables: Variable[],
 * } & StoryInfo} Welcome
 * @typedef {{ number: number, flow: string } & (
 *   | { type: "line", text: string, tags: string[] }
 *   | { type: "picked", player: string, text: string }
 *   | { type: "ended" }
 *   | { type: "fault", code: string, message: string }
 * )} RoomEvent
 * @typedef {{ type: "players", players: Player[] }} Players
 * @typedef {{ type: "names", names: string[] }} Names
 * @typedef {{ type: "verdict", pick: number, taken: boolean }} Verdict
 * @typedef {Welcome | Prompt | Verdict | RoomEvent | Restart | Language | Players | Names} Message
 */

const VERSION = 2;
const HELLO_LAYOUT = 1;
/** A version 1 room refuses any other layout, so what is new goes in the top bits of the attempt. */
const VERSION_OFFER = (VERSION - 1) * 2 ** 45;
const NAMES_LANGUAGE = 2 ** 44;
/** @type {StoryInfo} */
const VERSION_1_STORY = { version: 1, file: "", tags: [], languages: [], listsVariables: true };
const HAS_BODY = 1;
const HAS_STREAM = 2;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * Uses arithmetic because numbers may exceed the 32 bits that JavaScript's shifts handle.
 * @param {number} value
 * @returns {number[]}
 */
function varint(value) {
  return value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))];
}

/** @param {string} value */
function text(value) {
  const bytes = new TextEncoder().encode(value);
  return [...varint(bytes.length), ...bytes];
}

/** @param {{ sequence: number, token: number[], run: number, attempt: number, seen: number, name: string }} fields */
export function hello({ sequence, token, run, attempt, seen, name }) {
  const numbers = [run, VERSION_OFFER + NAMES_LANGUAGE + attempt, seen].flatMap(varint);
  return Uint8Array.of(0, HELLO_LAYOUT, sequence, ...token, ...numbers, ...text(name));
}

/**
 * @param {{ sequence: number, nextBody: number, seen: number, pick: number, choice: number }} fields
 * @param {Options | null} options null in version 1
 */
export function update({ sequence, nextBody, seen, pick, choice }, options) {
  const common = [sequence, nextBody, nextBody >> 8, 0, ...[seen, pick, choice].flatMap(varint), 0];
  if (!options) return Uint8Array.of(1, ...common);
  const { request, language, resend, restart } = options;
  return Uint8Array.of(2, ...common, ...varint(request), ...text(language), Number(resend), ...varint(restart));
}

class Reader {
  #position = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) { this.bytes = bytes; }

  hasMore() { return this.#position < this.bytes.length; }
  u8() { return this.raw(1)[0]; }
  bool() { return this.u8() !== 0; }
  rest() { return this.raw(this.bytes.length - this.#position); }
  text(length = this.varint()) { return decoder.decode(this.raw(length)); }
  /**
   * @template T
   * @param {() => T} readItem
   */
  list(readItem) { return Array.from({ length: this.varint() }, readItem); }
  texts() { return this.list(() => this.text()); }

  /** @param {number} length */
  raw(length) {
    if (this.#position + length > this.bytes.length) throw new RangeError("the bytes end too soon");
    this.#position += length;
    return this.bytes.subarray(this.#position - length, this.#position);
  }

  /** @returns {number} */
  varint() {
    const low = this.u8();
    return low < 128 ? low : low - 128 + 128 * this.varint();
  }
}

/**
 * @param {Uint8Array} first
 * @param {Uint8Array} second
 */
function concat(first, second) {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** @type {Uint8Array} */
const NO_BYTES = new Uint8Array();
/** @param {number} number */
const unzigzag = (number) => (number % 2 === 0 ? number / 2 : -(number + 1) / 2);

/**
 * Returns the shortest decimal that gives the same 32 bits, as ink prints it.
 * @param {Reader} from
 */
function readFloat(from) {
  const exact = new DataView(from.raw(4).slice().buffer).getFloat32(0, true);
  for (let digits = 1; digits < 9; digits++) {
    const short = Number(exact.toPrecision(digits));
    if (Math.fround(short) === exact) return short;
  }
  return Number(exact.toPrecision(9));
}

/** @param {Reader} from */
function readList(from) {
  const items = from.list(() => ({ list: from.text(), name: from.text(), value: unzigzag(from.varint()) }));
  from.texts();
  return items.sort((a, b) => a.value - b.value || a.list.localeCompare(b.list)).map((item) => item.name);
}

/**
 * Returns seconds, which a double holds to the millisecond.
 * @param {Reader} from
 */
const readTime = (from) => unzigzag(from.varint()) / 1000;

/** @type {((from: Reader) => Value)[]} */
const OTHER_VALUES = [() => false, () => true, readFloat, readList, (from) => from.text(), () => "", readTime];

/**
 * @param {number} head
 * @param {Reader} from
 */
function readValue(head, from) {
  const rest = Math.floor(head / 4);
  if (head % 4 === 0) return unzigzag(rest);
  return head % 4 === 1 ? from.text(rest) : OTHER_VALUES[rest](from);
}

/** @param {Reader} from */
const eventHeader = (from) => ({ number: from.varint(), flow: from.text() });

/**
 * @param {Reader} from
 * @returns {StoryInfo}
 */
function readStory(from) {
  if (!from.hasMore()) return VERSION_1_STORY;
  return { version: from.u8(), file: from.text(), tags: from.texts(), languages: from.texts(), listsVariables: from.bool() };
}

/**
 * Reads what version 2 adds to the choices. The page has no use for their units' ids.
 * @param {Reader} from
 */
function readDeadlineAndRestart(from) {
  if (!from.hasMore()) return { deadline: null, restart: 0 };
  from.list(() => from.texts());
  const deadline = from.varint();
  return { deadline: deadline === 0 ? null : deadline - 1, restart: from.varint() };
}

/** @type {Partial<Record<number, (from: Reader) => Message>>} */
const MESSAGES = {
  1: (from) => ({
    type: "welcome",
    resumed: from.bool(),
    missedEvents: from.bool(),
    name: from.text(),
    flow: from.text(),
    title: from.text(),
    patchInterval: from.varint(),
    lastPick: from.varint(),
    variables: from.list(() => ({ name: from.text(), countdown: from.bool(), local: from.bool() })),
    ...readStory(from),
  }),
  2: (from) => ({
    type: "choices",
    flow: from.text(),
    choices: from.list(() => ({ id: from.varint(), text: from.text(), tags: from.texts() })),
    over: from.bool(),
    ...readDeadlineAndRestart(from),
  }),
  3: (from) => ({ type: "verdict", pick: from.varint(), taken: from.bool() }),
  4: (from) => ({ type: "players", players: from.list(() => ({ name: from.text(), connected: from.bool() })) }),
  6: (from) => ({ type: "line", ...eventHeader(from), text: from.text(), tags: from.texts() }),
  7: (from) => ({ type: "picked", ...eventHeader(from), player: from.text(), text: from.text() }),
  8: (from) => ({ type: "ended", ...eventHeader(from) }),
  9: (from) => ({ type: "fault", ...eventHeader(from), code: from.text(), message: from.text() }),
  10: (from) => ({
    type: "language",
    request: from.varint(),
    found: from.bool(),
    tag: from.text(),
    rightToLeft: from.bool(),
    resent: from.bool(),
  }),
  11: (from) => ({ type: "restarted", number: from.varint(), player: from.text() }),
  12: (from) => ({ type: "names", names: from.texts() }),
};

/** Reads the patches of one WebSocket, which come once each and in order. */
export class PatchReader {
  #unfinished = NO_BYTES;
  /** @type {Map<number, Uint8Array>} */
  #fragments = new Map();

  /** @param {Uint8Array} frame */
  read(frame) {
    const from = new Reader(frame);
    const flags = from.u8();
    const patch = { time: from.varint(), echo: from.u8(), held: from.varint(), hasBody: (flags & HAS_BODY) !== 0 };
    if (patch.hasBody) from.raw(2);
    const messages = flags & HAS_STREAM ? this.#readMessages(from.raw(from.varint())) : [];
    return { ...patch, messages, values: this.#readValues(from) };
  }

  /** @param {Uint8Array} slice */
  #readMessages(slice) {
    const messages = [];
    /** @type {Uint8Array} */
    let bytes = concat(this.#unfinished, slice);
    while (bytes.some((byte) => byte < 128)) {
      const from = new Reader(bytes);
      const length = from.varint();
      const rest = from.rest();
      if (rest.length < length) break;
      const message = MESSAGES[rest[0]]?.(new Reader(rest.subarray(1, length)));
      if (message) messages.push(message);
      bytes = rest.subarray(length);
    }
    this.#unfinished = bytes;
    return messages;
  }

  /** @param {Reader} from */
  #readValues(from) {
    const values = [];
    while (from.hasMore()) {
      const id = from.varint();
      const head = from.varint();
      if (head % 4 !== 3) {
        values.push({ id, value: readValue(head, from) });
        continue;
      }
      const bytes = concat(this.#fragments.get(id) ?? NO_BYTES, from.raw(head >> 3));
      this.#fragments.set(id, bytes);
      if (head & 4) {
        const joined = new Reader(bytes);
        this.#fragments.delete(id);
        values.push({ id, value: readValue(joined.varint(), joined) });
      }
    }
    return values;
  }
}
