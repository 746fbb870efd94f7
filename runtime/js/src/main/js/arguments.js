// The compiled Java trusts the types that it is given, so every argument is checked here first.

/**
 * @param {string} name
 * @param {string} wanted
 * @param {unknown} given
 */
export function wrongType(name, wanted, given) {
  const isSimple = given === null || given === undefined || typeof given === "number";
  const found = isSimple ? String(given) : typeof given === "object" ? "an object" : `a ${typeof given}`;
  return new TypeError(`${name} must be ${wanted}, not ${found}`);
}

/** @type {(given: unknown, name: string) => string} */
export const checkString = (given, name) => {
  if (typeof given !== "string") throw wrongType(name, "a string", given);
  return given;
};

/** @type {(given: unknown, name: string) => number} */
export const checkInt = (given, name) => {
  if (typeof given !== "number" || (given | 0) !== given) throw wrongType(name, "a whole number of 32 bits", given);
  return given | 0;
};

/** @type {(given: unknown) => number} */
export const checkMillis = (given) => {
  if (typeof given !== "number" || !(given >= 0 && given <= Number.MAX_SAFE_INTEGER)) {
    throw wrongType("the elapsed time", "a number of milliseconds, from 0 up", given);
  }
  return given;
};

/** @type {<T>(given: T, name: string) => T} */
export const checkFunction = (given, name) => {
  if (typeof given !== "function") throw wrongType(name, "a function", given);
  return given;
};

/** @param {unknown} given */
export function checkBytes(given) {
  if (ArrayBuffer.isView(given)) return new Int8Array(given.buffer, given.byteOffset, given.byteLength);
  // Not instanceof, which fails for a buffer from another frame.
  if (Object.prototype.toString.call(given) === "[object ArrayBuffer]") {
    return new Int8Array(/** @type {ArrayBuffer} */ (given));
  }
  throw wrongType("the bytes", "a Uint8Array or an ArrayBuffer", given);
}

const LIMIT_NAMES = ["stepsPerTurn", "outputPerTurn", "callDepth", "stringLength", "flows", "memoryBytes"];

/** @param {object} given */
export function checkLimits(given) {
  if (typeof given !== "object" || given === null) throw wrongType("the limits", "an object", given);
  const limits = Object.entries(given).filter(([, limit]) => limit !== undefined);
  for (const [name, limit] of limits) {
    if (!LIMIT_NAMES.includes(name)) {
      throw new TypeError(`there is no limit named \`${name}\`; the limits are ${LIMIT_NAMES.join(", ")}`);
    }
    if (name !== "memoryBytes" || !Number.isSafeInteger(limit)) checkInt(limit, name);
  }
  return Object.fromEntries(limits);
}

/**
 * Puts a value in the form that `Values.fromJs` reads.
 * @param {unknown} value
 */
export function encodeValue(value) {
  if (value === null || value === undefined) return { kind: "none" };
  if (typeof value === "string") return { kind: "string", value };
  if (typeof value === "boolean") return { kind: "boolean", value: Number(value) };
  if (typeof value === "number") {
    if (!Number.isInteger(value)) return { kind: "float", value };
    if ((value | 0) === value) return { kind: "int", value };
    throw new RangeError(`${value} is too large for ink, whose whole numbers have 32 bits; { float: ${value} } is a float`);
  }
  const { float, divert, items, origins, then } = /** @type {Record<string, unknown>} */ (value);
  if (typeof float === "number") return { kind: "float", value: float };
  if (typeof divert === "string") return { kind: "divert", value: divert };
  if (Array.isArray(items) && Array.isArray(origins)) {
    return {
      kind: "list",
      items: Array.from(items, (item) => ({
        list: checkString(item?.list, "an item's list"),
        name: checkString(item?.name, "an item's name"),
        value: checkInt(item?.value, "an item's value"),
      })),
      origins: Array.from(origins, (origin) => checkString(origin, "a list's origin")),
    };
  }
  if (typeof then === "function") throw new TypeError("a promise is not a value; bind its external with bindAsync");
  throw wrongType("a value", "a number, a boolean, a string, a list or a divert", value);
}
