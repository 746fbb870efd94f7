// The names are those of the Java API. Times are in milliseconds, and null stands for an empty Optional.

/** A value of ink's. Null is what a function gives when it returns nothing. */
export type Value = number | boolean | string | InkList | Divert | null;

/** A whole number goes in as an int. Write `{ float: 2 }` for a float with no fraction. */
export type ValueInput = Value | { readonly float: number } | undefined;

export interface Divert {
  readonly divert: string;
}

/** Make one with `Program.list`. */
export interface InkList {
  readonly items: readonly { readonly list: string; readonly name: string; readonly value: number }[];
  readonly origins: readonly string[];
  /** The items as the story prints them. */
  toString(): string;
}

export interface Location {
  readonly knot: string;
  readonly file: string;
  /** Counted from 1, or 0 in a story imported from ink's JSON. */
  readonly line: number;
  readonly column: number;
}

/** Something that went wrong while a story ran. `cause` is what the host's code threw, if that is what happened. */
export class StoryError extends Error {
  private constructor();
  /** Such as `R0101`. */
  readonly code: string;
  /** The name of the flow. */
  readonly flow: string;
  /** Where it happened, then each call and tunnel that led there. */
  readonly trace: readonly Location[];
}

/** A save cannot be loaded. The story is as it was before the attempt. */
export class SaveError extends Error {
  private constructor();
  readonly reason: "NOT_A_SAVE" | "NEWER_VERSION" | "TRUNCATED" | "DAMAGED" | "OTHER_STORY" | "OVER_LIMIT";
}

/** The bytes are not a compiled story, or a translation of it, that this version can run. */
export class ProgramFormatError extends Error {
  private constructor();
  readonly reason: "NOT_A_PROGRAM" | "NEWER_VERSION" | "TRUNCATED" | "DAMAGED";
}

/** The limits that stop a runaway story. Each has a default far above what real stories need. */
export interface Limits {
  stepsPerTurn?: number;
  outputPerTurn?: number;
  callDepth?: number;
  stringLength?: number;
  flows?: number;
  memoryBytes?: number;
}

export interface Knot {
  readonly path: string;
  readonly function: boolean;
  readonly parameters: readonly string[];
  readonly tags: readonly string[];
  readonly location: Location;
}

export interface Variable {
  readonly name: string;
  readonly declaredValue: Value;
  readonly local: boolean;
  readonly location: Location;
}

export interface ExternalDeclaration {
  readonly name: string;
  readonly parameters: number;
  readonly hasFallback: boolean;
}

/** A compiled story. It never changes, so any number of stories may share one. */
export class Program {
  private constructor();
  /** Loads the bytes of a `.dorm` file, and verifies them. Throws `ProgramFormatError`. */
  static read(bytes: Uint8Array | ArrayBuffer): Program;
  /** Nothing runs until you ask for a line or a tick. The seed is a 32-bit integer, and decides every random draw. */
  start(seed: number, limits?: Limits): Story;
  readonly globalTags: string[];
  /** The tags of the translations that were compiled into it. */
  readonly languages: string[];
  knots(): Knot[];
  variables(): Variable[];
  tables(): Variable[];
  externals(): ExternalDeclaration[];
  /** All the items of each `LIST`, by its name. */
  lists(): Map<string, InkList>;
  /** Makes a list from names such as `rope` or `Tools.rope`. */
  list(...items: string[]): InkList;
}

export interface Line {
  readonly text: string;
  readonly tags: string[];
  /** The ids of the source lines that gave its words. */
  readonly ids: string[];
  readonly endsWithNewline: boolean;
  readonly flow: Flow;
  /** The channels that it was sent to; empty for the default audience. */
  readonly channels: string[];
  readonly location: Location;
  textIn(language: string): string;
  /** A story with no `#@player` knot has one reader, and any name stands for that reader. */
  isHeardBy(player: string): boolean;
}

/** It stays the same object for as long as its offer lasts. */
export interface Choice {
  /** In the story's language as it is now. */
  readonly text: string;
  readonly tags: string[];
  readonly ids: string[];
  readonly location: Location;
  textIn(language: string): string;
}

export type FlowStatus =
  | "RUNNABLE"
  | "ASLEEP"
  | "CHOOSING"
  | "IDLE"
  | "AWAITING"
  | "DONE"
  | "ENDED"
  | "STOPPED"
  | "FAULTED";

/** Runs a knot in an idle flow when a pure ink function says so. */
export interface Policy {
  readonly kind: "ONCE" | "PERSISTENT" | "LATCH";
  readonly function: string;
  readonly arguments?: readonly ValueInput[];
  readonly knot: string;
}

export interface Wait {
  readonly kind: "SLEEP" | "POLICY" | "HIDDEN_CHOICE" | "EXTERNAL";
  readonly source: string;
  readonly location: Location;
  readonly readings: Map<string, Value>;
  readonly deadline: number | null;
}

/** An `INTERRUPT_WHEN`, or a `DIVERT_WHEN` if `once` is true. */
export interface ArmedInterrupt {
  readonly knot: string;
  readonly once: boolean;
  /** False from when it fires until its condition has been seen false. */
  readonly ready: boolean;
  readonly source: string;
  readonly location: Location;
  readonly readings: Map<string, Value>;
}

/** One line of execution. A flow is always the same object, so it can be a key of a `Map`. */
export interface Flow {
  readonly name: string;
  readonly status: FlowStatus;
  readonly isFinished: boolean;
  /** The player that it belongs to, or empty. */
  readonly player: string;
  readonly location: Location | null;
  readonly canContinue: boolean;
  /** The world time at which `CHOOSE_WITHIN` withdraws its choices. */
  readonly choiceDeadline: number | null;
  /** Null if it has nothing to say for now. Throws `StoryError` unless the listener has `onFault`. */
  nextLine(): Line | null;
  /** Runs until it offers choices, sleeps or finishes. */
  nextLines(reader: (line: Line) => void): void;
  choices(): Choice[];
  /** False, changing nothing, if the `Choice` is no longer on offer. An index that is out of range throws. */
  choose(choice: number | Choice): boolean;
  /** Drops the call stack, the choices and the sleep. */
  jumpTo(path: string, ...args: ValueInput[]): void;
  /** Keeps the call stack. */
  divertTo(path: string, ...args: ValueInput[]): void;
  call(name: string, ...args: ValueInput[]): { value: Value; text: string };
  get(name: string): Value;
  set(name: string, value: ValueInput): void;
  visitCount(path: string): number;
  setVisitCount(path: string, count: number): void;
  setPolicy(policy: Policy): void;
  cancelPolicy(): void;
  policy(): Policy | null;
  waits(): Wait[];
  interrupts(): ArmedInterrupt[];
  stop(): void;
}

export interface StoryListener {
  /** A flow said a line in a tick. Lines that you ask a flow for go to you alone. */
  onLine?(line: Line): void;
  onChoices?(flow: Flow): void;
  onChoicesChanged?(flow: Flow): void;
  onPickRefused?(flow: Flow, choice: Choice): void;
  onEnd?(flow: Flow): void;
  /** Without this, a fault is thrown. */
  onFault?(fault: StoryError): void;
  onWarning?(warning: StoryError): void;
}

export type Observer = (name: string, before: Value, after: Value) => void;

/** Is given one argument for each parameter, of whatever type the story passes. */
// biome-ignore lint/suspicious/noExplicitAny: the host knows the types that its story passes.
export type ExternalFunction<Result = ValueInput> = (...args: any[]) => Result | void;

/** Is asked after each turn whether to stop. */
export type Budget = (turns: number, steps: number) => boolean;

export interface Signal {
  /** Makes the next wake pass check the conditions that use this signal's queries. */
  raise(): void;
}

export interface LoadReport {
  readonly storyChanged: boolean;
  readonly notes: {
    readonly kind: "MOVED" | "DROPPED" | "GUESSED";
    readonly message: string;
    readonly location: Location | null;
  }[];
}

export interface Stats {
  readonly flows: number;
  readonly asleep: number;
  readonly ticks: number;
  readonly coarsePasses: number;
  readonly conditionChecks: number;
  readonly wakes: number;
}

/** A story being played: a world, and the flows that share it. */
export interface Story {
  readonly program: Program;
  readonly main: Flow;
  /** These four are those of `main`. */
  nextLine(): Line | null;
  nextLines(reader: (line: Line) => void): void;
  choices(): Choice[];
  choose(choice: number | Choice): boolean;
  /** The last line that any flow said. A save keeps it. */
  readonly lastLine: Line | null;

  get(name: string): Value;
  get(table: string, key: ValueInput): Value;
  /** Writes at once. */
  set(name: string, value: ValueInput): void;
  set(table: string, key: ValueInput, value: ValueInput): void;
  /** Writes at the start of the next tick, which then checks only the flows that wait on it. */
  queue(name: string, value: ValueInput): void;
  queue(table: string, key: ValueInput, value: ValueInput): void;
  entries(table: string): Map<Value, Value>;
  observe(name: string, observer: Observer): void;
  removeObserver(observer: Observer): void;
  removeObserver(name: string, observer: Observer): void;
  setListener(listener: StoryListener): void;

  /** Binds an external that does something. It runs exactly once for each call. */
  bind(name: string, external: ExternalFunction): void;
  /** The calling flow waits until the first tick, or `nextLine`, after the promise settles. */
  bindAsync(name: string, external: ExternalFunction<PromiseLike<ValueInput> | PromiseLike<void> | ValueInput>): void;
  /** Binds an external that only answers a question, and may be used in a sleep's condition. */
  bindQuery(name: string, external: ExternalFunction, signal?: Signal): void;
  unbind(name: string): void;
  newSignal(): Signal;
  unboundExternals(): ExternalDeclaration[];

  /** Those that have not finished. */
  flows(): Flow[];
  flow(name: string): Flow | null;
  spawn(path: string, ...args: ValueInput[]): Flow;
  spawnNamed(name: string, path: string, ...args: ValueInput[]): Flow;
  /** Starts a flow at each `#@player` knot; none if the story has no such knot. */
  addPlayer(name: string): Flow[];
  removePlayer(name: string): void;
  setPlayerCount(count: number): void;
  enableLiveChoices(): void;

  /** Moves the clock, wakes flows, and gives each runnable one a turn. Returns how many turns ran. */
  tick(elapsed: number, budget?: Budget): number;
  advance(elapsed: number): void;
  runWakePass(): void;
  runBatch(budget?: Budget): number;
  /** Passes time as if the story had been ticked all along. Returns how many turns ran. */
  fastForward(elapsed: number): number;
  /** How far the clock can move before a tick has something to do; null if time alone will change nothing. */
  timeUntilDue(): number | null;
  readonly now: number;
  readonly isWaitingForTime: boolean;
  stats(): Stats;

  /** JSON, all in ASCII, which the Java runtime also loads. */
  save(): string;
  /** May be called at any moment, even inside an external. The save is made at the next safe point. */
  requestSave(receiver: (save: string) => void): void;
  /** In "dormouse/ink-saves", also takes the saves of ink and inkjs. Throws `SaveError`, and then nothing has changed. */
  load(save: string): LoadReport;
  /** Carries the state, the listener, the bindings and the observers over into an edited program. */
  reload(edited: Program): { story: Story; report: LoadReport };
  reset(seed: number): void;

  /** Adds a translation that is stored apart from its program, and returns its tag. Call it before the first line. */
  addLanguage(bytes: Uint8Array | ArrayBuffer): string;
  /** Takes a tag, `pseudo`, or an empty string for the source's language. */
  setLanguage(language: string): void;
  readonly language: string;
  readonly isRightToLeft: boolean;
}
