import { checkBytes, checkFunction, checkInt, checkLimits, checkMillis, checkString, encodeValue, wrongType } from "./arguments.js";
import { adaptAsyncExternal, adaptBudget, adaptExternal, adaptListener, adaptObserver } from "./callbacks.js";
import { Bindings, Programs, Stories } from "./errors.js";
import { flowOf, Line } from "./flow.js";

/** @import { Handle } from "./core.js" */
/** @import * as api from "../npm/dormouse.js" */

export class Program {
  #handle;

  /** @param {Handle} handle */
  constructor(handle) {
    this.#handle = handle;
  }

  /** @param {Uint8Array | ArrayBuffer} bytes */
  static read(bytes) {
    return new Program(Programs.read(checkBytes(bytes)));
  }

  /** @param {unknown} program */
  static handleOf(program) {
    if (!(program instanceof Program)) throw wrongType("the program", "one that Program.read gave", program);
    return program.#handle;
  }

  /**
   * @param {number} seed
   * @param {api.Limits} [limits]
   */
  start(seed, limits) {
    return new Story(this, Programs.start(this.#handle, checkInt(seed, "the seed"), checkLimits(limits ?? {})));
  }

  get globalTags() {
    return Programs.globalTags(this.#handle);
  }

  get languages() {
    return Programs.languages(this.#handle);
  }

  knots() {
    return Programs.knots(this.#handle);
  }

  variables() {
    return Programs.variables(this.#handle);
  }

  tables() {
    return Programs.tables(this.#handle);
  }

  externals() {
    return Programs.externals(this.#handle);
  }

  lists() {
    return Programs.lists(this.#handle);
  }

  /** @param {string[]} items */
  list(...items) {
    const names = items.map((item) => checkString(item, "the item"));
    return Programs.list(this.#handle, names);
  }
}

class Signal {
  #handle;

  /** @param {Handle} handle */
  constructor(handle) {
    this.#handle = handle;
  }

  /** @param {unknown} signal */
  static handleOf(signal) {
    if (!(signal instanceof Signal)) throw wrongType("the signal", "one that newSignal gave", signal);
    return signal.#handle;
  }

  raise() {
    Bindings.raise(this.#handle);
  }
}

/** @implements {api.Story} */
class Story {
  #handle;

  /**
   * @param {api.Program} program
   * @param {Handle} handle
   */
  constructor(program, handle) {
    this.#handle = handle;
    this.program = program;
    this.main = flowOf(Stories.mainFlow(handle));
  }

  nextLine() {
    return this.main.nextLine();
  }

  /** @param {(line: api.Line) => void} reader */
  nextLines(reader) {
    this.main.nextLines(reader);
  }

  choices() {
    return this.main.choices();
  }

  /** @param {number | api.Choice} choice */
  choose(choice) {
    return this.main.choose(choice);
  }

  get lastLine() {
    const line = Stories.lastLine(this.#handle);
    return line === null ? null : new Line(line);
  }

  /**
   * @param {string} name
   * @param {api.ValueInput[]} key
   */
  get(name, ...key) {
    checkString(name, "the name");
    return key.length > 0 ? Stories.getKey(this.#handle, name, encodeValue(key[0])) : Stories.get(this.#handle, name);
  }

  /**
   * @param {string} name
   * @param {api.ValueInput[]} args
   */
  set(name, ...args) {
    this.#write(Stories.set, Stories.setKey, name, args);
  }

  /**
   * @param {string} name
   * @param {api.ValueInput[]} args
   */
  queue(name, ...args) {
    this.#write(Stories.queue, Stories.queueKey, name, args);
  }

  /**
   * @param {(...args: unknown[]) => void} toVariable
   * @param {(...args: unknown[]) => void} toKey
   * @param {string} name
   * @param {api.ValueInput[]} args
   */
  #write(toVariable, toKey, name, args) {
    if (args.length < 1 || args.length > 2) throw new TypeError("give a name and a value, or a table, a key and a value");
    (args.length === 1 ? toVariable : toKey)(this.#handle, checkString(name, "the name"), ...args.map(encodeValue));
  }

  /** @param {string} table */
  entries(table) {
    return Stories.entries(this.#handle, checkString(table, "the table"));
  }

  /**
   * @param {string} name
   * @param {api.Observer} observer
   */
  observe(name, observer) {
    Bindings.observe(this.#handle, checkString(name, "the name"), adaptObserver(observer));
  }

  /**
   * @param {string | api.Observer} first
   * @param {api.Observer} [observer]
   */
  removeObserver(first, observer) {
    if (typeof first !== "string") Bindings.removeObserver(this.#handle, adaptObserver(first));
    else Bindings.removeObserverOf(this.#handle, first, adaptObserver(/** @type {api.Observer} */ (observer)));
  }

  /** @param {api.StoryListener} listener */
  setListener(listener) {
    Bindings.setListener(this.#handle, adaptListener(listener));
  }

  /**
   * @param {string} name
   * @param {api.ExternalFunction} external
   */
  bind(name, external) {
    Bindings.bind(this.#handle, checkString(name, "the name"), adaptExternal(external));
  }

  /**
   * @param {string} name
   * @param {api.ExternalFunction<unknown>} external
   */
  bindAsync(name, external) {
    Bindings.bindAsync(this.#handle, checkString(name, "the name"), adaptAsyncExternal(external));
  }

  /**
   * @param {string} name
   * @param {api.ExternalFunction} external
   * @param {api.Signal} [signal]
   */
  bindQuery(name, external, signal) {
    checkString(name, "the name");
    if (signal === undefined) Bindings.bindQuery(this.#handle, name, adaptExternal(external));
    else Bindings.bindSignalledQuery(this.#handle, name, adaptExternal(external), Signal.handleOf(signal));
  }

  /** @param {string} name */
  unbind(name) {
    Bindings.unbind(this.#handle, checkString(name, "the name"));
  }

  newSignal() {
    return new Signal(Bindings.newSignal(this.#handle));
  }

  unboundExternals() {
    return Bindings.unboundExternals(this.#handle);
  }

  flows() {
    return Stories.flows(this.#handle).map(flowOf);
  }

  /** @param {string} name */
  flow(name) {
    const flow = Stories.flow(this.#handle, checkString(name, "the name"));
    return flow === null ? null : flowOf(flow);
  }

  /**
   * @param {string} path
   * @param {api.ValueInput[]} args
   */
  spawn(path, ...args) {
    return flowOf(Stories.spawn(this.#handle, checkString(path, "the path"), args.map(encodeValue)));
  }

  /**
   * @param {string} name
   * @param {string} path
   * @param {api.ValueInput[]} args
   */
  spawnNamed(name, path, ...args) {
    checkString(name, "the name");
    return flowOf(Stories.spawnNamed(this.#handle, name, checkString(path, "the path"), args.map(encodeValue)));
  }

  /** @param {string} name */
  addPlayer(name) {
    return Stories.addPlayer(this.#handle, checkString(name, "the name")).map(flowOf);
  }

  /** @param {string} name */
  removePlayer(name) {
    Stories.removePlayer(this.#handle, checkString(name, "the name"));
  }

  /** @param {number} count */
  setPlayerCount(count) {
    Stories.setPlayerCount(this.#handle, checkInt(count, "the count"));
  }

  enableLiveChoices() {
    Stories.enableLiveChoices(this.#handle);
  }

  /**
   * @param {number} elapsed
   * @param {api.Budget} [budget]
   */
  tick(elapsed, budget) {
    return Stories.tick(this.#handle, checkMillis(elapsed), adaptBudget(budget));
  }

  /** @param {number} elapsed */
  advance(elapsed) {
    Stories.advance(this.#handle, checkMillis(elapsed));
  }

  runWakePass() {
    Stories.runWakePass(this.#handle);
  }

  /** @param {api.Budget} [budget] */
  runBatch(budget) {
    return Stories.runBatch(this.#handle, adaptBudget(budget));
  }

  /** @param {number} elapsed */
  fastForward(elapsed) {
    return Stories.fastForward(this.#handle, checkMillis(elapsed));
  }

  timeUntilDue() {
    return Stories.timeUntilDue(this.#handle);
  }

  get now() {
    return Stories.now(this.#handle);
  }

  get isWaitingForTime() {
    return Stories.isWaitingForTime(this.#handle);
  }

  stats() {
    return Stories.stats(this.#handle);
  }

  save() {
    return Stories.save(this.#handle);
  }

  /** @param {(save: string) => void} receiver */
  requestSave(receiver) {
    Stories.requestSave(this.#handle, checkFunction(receiver, "the receiver"));
  }

  /** @param {string} save */
  load(save) {
    return Stories.load(this.#handle, checkString(save, "the save"));
  }

  /** @param {api.Program} edited */
  reload(edited) {
    const { story, report } = Stories.reload(this.#handle, Program.handleOf(edited));
    return { story: /** @type {api.Story} */ (new Story(edited, story)), report };
  }

  /** @param {number} seed */
  reset(seed) {
    Stories.reset(this.#handle, checkInt(seed, "the seed"));
  }

  /** @param {Uint8Array | ArrayBuffer} bytes */
  addLanguage(bytes) {
    return Stories.addLanguage(this.#handle, checkBytes(bytes));
  }

  /** @param {string} language */
  setLanguage(language) {
    Stories.setLanguage(this.#handle, checkString(language, "the language"));
  }

  get language() {
    return Stories.language(this.#handle);
  }

  get isRightToLeft() {
    return Stories.isRightToLeft(this.#handle);
  }
}
