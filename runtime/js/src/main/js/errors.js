import { core } from "./core.js";

/** @import { Functions } from "./core.js" */
/** @import { Location } from "../npm/dormouse.js" */

export class StoryError extends Error {
  /** @param {{ message: string, code: string, flow: string, trace: Location[], cause: unknown }} fault */
  constructor({ message, code, flow, trace, cause }) {
    super(message, cause === null ? undefined : { cause });
    this.name = "StoryError";
    this.code = code;
    this.flow = flow;
    this.trace = trace;
  }
}

export class SaveError extends Error {
  /** @param {{ message: string, reason: string }} problem */
  constructor({ message, reason }) {
    super(message);
    this.name = "SaveError";
    this.reason = reason;
  }
}

export class ProgramFormatError extends Error {
  /** @param {{ message: string, reason: string }} problem */
  constructor({ message, reason }) {
    super(message);
    this.name = "ProgramFormatError";
    this.reason = reason;
  }
}

/** @param {unknown} thrown */
function translateError(thrown) {
  const described = core.describeError(thrown);
  switch (described?.kind) {
    case "fault":
      return new StoryError(described);
    case "save":
      return new SaveError(described);
    case "program":
      return new ProgramFormatError(described);
    case "argument":
      return new RangeError(described.message);
    case "state":
      return new Error(described.message);
    case "host":
      return described.cause;
    default:
      return thrown;
  }
}

/**
 * The same functions, throwing JavaScript's errors in the place of Java's exceptions.
 * @param {Functions} functions
 */
function withErrors(functions) {
  /** @type {[string, Functions[string]][]} */
  const wrapped = Object.getOwnPropertyNames(functions).map((name) => {
    const call = functions[name];
    return [
      name,
      (...args) => {
        try {
          return call(...args);
        } catch (thrown) {
          throw translateError(thrown);
        }
      },
    ];
  });
  return Object.fromEntries(wrapped);
}

export const Programs = withErrors(core.Programs);
export const Stories = withErrors(core.Stories);
export const Bindings = withErrors(core.Bindings);
export const Flows = withErrors(core.Flows);
export const Lines = withErrors(core.Lines);
