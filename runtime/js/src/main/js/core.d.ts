// What TeaVM exports from the package `bridge`. The build puts the compiled code in the place of this module.
// biome-ignore-all lint/suspicious/noExplicitAny: TeaVM gives no types, so the API states them where it calls these.

/** A Java object, which only the core can look into. */
export type Handle = object;

export type Functions = Record<string, (...args: any[]) => any>;

export const core: Record<"Programs" | "Stories" | "Bindings" | "Flows" | "Lines", Functions> & {
  describeError(error: unknown): any;
};
