// Turns a game's callbacks into functions that take and return what the core does.
import { checkFunction, encodeValue, wrongType } from "./arguments.js";
import { Bindings, StoryError } from "./errors.js";
import { choiceOf, flowOf, Line } from "./flow.js";

/** @import { Handle, Functions } from "./core.js" */
/** @import * as api from "../npm/dormouse.js" */

/** @type {(listener: api.StoryListener) => Functions} */
export const adaptListener = (listener) => {
  if (typeof listener !== "object" || listener === null) throw wrongType("the listener", "an object", listener);
  return {
    onLine: (line) => listener.onLine?.(new Line(line)),
    onChoices: (flow) => listener.onChoices?.(flowOf(flow)),
    onChoicesChanged: (flow) => listener.onChoicesChanged?.(flowOf(flow)),
    onPickRefused: (flow, choice) => listener.onPickRefused?.(flowOf(flow), choiceOf(choice)),
    onEnd: (flow) => listener.onEnd?.(flowOf(flow)),
    onFault: (fault) => {
      if (!listener.onFault) throw new StoryError(fault);
      listener.onFault(new StoryError(fault));
    },
    onWarning: (warning) => listener.onWarning?.(new StoryError(warning)),
  };
};

/** @type {(external: api.ExternalFunction) => Functions[string]} */
export const adaptExternal = (external) => {
  checkFunction(external, "the external");
  return (...args) => encodeValue(external(...args));
};

/** @type {(external: api.ExternalFunction<unknown>) => Functions[string]} */
export const adaptAsyncExternal = (external) => {
  checkFunction(external, "the external");
  return (answer, args) => {
    Promise.resolve(external(...args))
      .then(encodeValue)
      .then(
        (value) => Bindings.resolve(answer, value),
        (thrown) => Bindings.reject(answer, thrown),
      );
  };
};

/** @type {(budget: api.Budget | undefined) => api.Budget | null} */
export const adaptBudget = (budget) => {
  if (budget === undefined) return null;
  checkFunction(budget, "the budget");
  return (turns, steps) => Boolean(budget(turns, steps));
};

/** @type {WeakMap<api.Observer, Handle>} */
const observerHandles = new WeakMap();

/**
 * A function always has the same handle, by which it can be removed.
 * @param {api.Observer} observer
 */
export function adaptObserver(observer) {
  if (!observerHandles.has(checkFunction(observer, "the observer"))) {
    observerHandles.set(observer, Bindings.newObserver(observer));
  }
  return observerHandles.get(observer);
}
