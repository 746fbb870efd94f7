import { checkFunction, checkInt, checkString, encodeValue, wrongType } from "./arguments.js";
import { Flows, Lines } from "./errors.js";

/** @import { Handle } from "./core.js" */
/** @import * as api from "../npm/dormouse.js" */

const POLICY_KINDS = ["ONCE", "PERSISTENT", "LATCH"];

/**
 * Gives the same wrapper for a handle each time. It is kept on the handle, as a WeakMap is far slower.
 * @template T
 * @param {new (handle: Handle) => T} Wrapper
 * @returns {(handle: Handle & { dormouseWrapper?: T }) => T}
 */
const cached = (Wrapper) => (handle) => {
  handle.dormouseWrapper ??= new Wrapper(handle);
  return handle.dormouseWrapper;
};

/** @implements {api.Line} */
export class Line {
  #handle;

  /** @param {Handle} handle */
  constructor(handle) {
    this.#handle = handle;
    /** @type {string} */
    this.text = Lines.text(handle);
    /** @type {string[]} */
    this.tags = Lines.tags(handle);
  }

  get ids() {
    return Lines.ids(this.#handle);
  }

  get endsWithNewline() {
    return Lines.endsWithNewline(this.#handle);
  }

  get flow() {
    return flowOf(Lines.flow(this.#handle));
  }

  get channels() {
    return Lines.channels(this.#handle);
  }

  get location() {
    return Lines.location(this.#handle);
  }

  /** @param {string} language */
  textIn(language) {
    return Lines.textIn(this.#handle, checkString(language, "the language"));
  }

  /** @param {string} player */
  isHeardBy(player) {
    return Lines.isHeardBy(this.#handle, checkString(player, "the player"));
  }
}

/** @implements {api.Choice} */
class Choice {
  #handle;

  /** @param {Handle} handle */
  constructor(handle) {
    this.#handle = handle;
  }

  /** @param {Choice} choice */
  static handleOf(choice) {
    return choice.#handle;
  }

  get text() {
    return Lines.choiceText(this.#handle);
  }

  get tags() {
    return Lines.choiceTags(this.#handle);
  }

  get ids() {
    return Lines.choiceIds(this.#handle);
  }

  get location() {
    return Lines.choiceLocation(this.#handle);
  }

  /** @param {string} language */
  textIn(language) {
    return Lines.choiceTextIn(this.#handle, checkString(language, "the language"));
  }
}

/** @implements {api.Flow} */
class Flow {
  #handle;

  /** @param {Handle} handle */
  constructor(handle) {
    this.#handle = handle;
  }

  get name() {
    return Flows.nameOf(this.#handle);
  }

  get status() {
    return Flows.status(this.#handle);
  }

  get isFinished() {
    return Flows.isFinished(this.#handle);
  }

  get player() {
    return Flows.player(this.#handle);
  }

  get location() {
    return Flows.location(this.#handle);
  }

  get canContinue() {
    return Flows.canContinue(this.#handle);
  }

  get choiceDeadline() {
    return Flows.choiceDeadline(this.#handle);
  }

  nextLine() {
    const line = Flows.nextLine(this.#handle);
    return line === null ? null : new Line(line);
  }

  /** @param {(line: api.Line) => void} reader */
  nextLines(reader) {
    checkFunction(reader, "the reader");
    Flows.nextLines(this.#handle, (/** @type {Handle} */ line) => reader(new Line(line)));
  }

  choices() {
    return Flows.choices(this.#handle).map(choiceOf);
  }

  /** @param {number | api.Choice} choice */
  choose(choice) {
    if (choice instanceof Choice) return Flows.choose(this.#handle, Choice.handleOf(choice));
    if (typeof choice !== "number") throw wrongType("the choice", "an index or one of choices()", choice);
    Flows.chooseIndex(this.#handle, checkInt(choice, "the index"));
    return true;
  }

  /**
   * @param {string} path
   * @param {api.ValueInput[]} args
   */
  jumpTo(path, ...args) {
    Flows.jumpTo(this.#handle, checkString(path, "the path"), args.map(encodeValue));
  }

  /**
   * @param {string} path
   * @param {api.ValueInput[]} args
   */
  divertTo(path, ...args) {
    Flows.divertTo(this.#handle, checkString(path, "the path"), args.map(encodeValue));
  }

  /**
   * @param {string} name
   * @param {api.ValueInput[]} args
   */
  call(name, ...args) {
    return Flows.callFunction(this.#handle, checkString(name, "the name"), args.map(encodeValue));
  }

  /** @param {string} name */
  get(name) {
    return Flows.get(this.#handle, checkString(name, "the name"));
  }

  /**
   * @param {string} name
   * @param {api.ValueInput} value
   */
  set(name, value) {
    Flows.set(this.#handle, checkString(name, "the name"), encodeValue(value));
  }

  /** @param {string} path */
  visitCount(path) {
    return Flows.visitCount(this.#handle, checkString(path, "the path"));
  }

  /**
   * @param {string} path
   * @param {number} count
   */
  setVisitCount(path, count) {
    Flows.setVisitCount(this.#handle, checkString(path, "the path"), checkInt(count, "the count"));
  }

  /** @param {api.Policy} policy */
  setPolicy(policy) {
    const { kind, function: condition, arguments: args = [], knot } = policy;
    if (!POLICY_KINDS.includes(kind)) throw new TypeError(`a policy's kind is one of ${POLICY_KINDS.join(", ")}`);
    checkString(condition, "the policy's function");
    Flows.setPolicy(this.#handle, POLICY_KINDS.indexOf(kind), condition, Array.from(args, encodeValue), checkString(knot, "the knot"));
  }

  cancelPolicy() {
    Flows.cancelPolicy(this.#handle);
  }

  policy() {
    return Flows.policy(this.#handle);
  }

  waits() {
    return Flows.waits(this.#handle);
  }

  interrupts() {
    return Flows.interrupts(this.#handle);
  }

  stop() {
    Flows.stop(this.#handle);
  }
}

/** @type {(handle: Handle) => api.Flow} */
export const flowOf = cached(Flow);

/** @type {(handle: Handle) => api.Choice} */
export const choiceOf = cached(Choice);
