// Plays stories on inkjs and saves at every stop. Reads jobs as JSON from standard input, and writes their traces.
// Arguments: the folder of the inkjs that plays, and optionally that of the inkjs that compiles the stories.
const fs = require("node:fs");
const path = require("node:path");

const [engine, compiler] = process.argv.slice(2);
const { Story } = require(path.join(engine, "engine/Story.js"));

/** Ink's own random numbers, in place of those of inkjs, so that what follows a save can be compared. */
class SubtractiveRandom {
  /** @param {number} seed */
  constructor(seed) {
    const size = 55;
    this.ring = new Array(size);
    let older = (161803398 - Math.min(Math.abs(seed | 0), 0x7fffffff)) | 0;
    let newer = 1;
    this.ring[size - 1] = older;
    for (let i = 1; i < size; i++) {
      this.ring[((21 * i) % size) - 1] = newer;
      [older, newer] = [newer, minus(older, newer)];
    }
    for (let i = 0; i < 4 * size; i++) {
      this.ring[i % size] = minus(this.ring[i % size], this.ring[(i + 31) % size]);
    }
    this.at = 0;
  }

  next() {
    const at = this.at++ % this.ring.length;
    this.ring[at] = minus(this.ring[at], this.ring[(at + 21) % this.ring.length]);
    return this.ring[at];
  }
}
require(path.join(engine, "engine/PRNG.js")).PRNG = SubtractiveRandom;

/** @param {number} a @param {number} b */
function minus(a, b) {
  const difference = (a - b) | 0;
  return difference < 0 ? difference + 0x7fffffff : difference;
}

/** @param {string} file */
function read(file) {
  return fs.readFileSync(file, "utf8").replace(/^\uFEFF/, "");
}

/** The story's JSON, or null if the older compiler does not take its source. @param {string} folder */
function exportOf(folder) {
  if (!compiler) return read(path.join(folder, "story.ink.json"));
  try {
    const { Compiler } = require(path.join(compiler, "dist/ink-full.js"));
    const fileHandler = {
      ResolveInkFilename: (/** @type {string} */ name) => path.resolve(folder, name),
      LoadInkFileContents: read,
    };
    const options = { countAllVisits: true, fileHandler, errorHandler() {} };
    const json = new Compiler(read(path.join(folder, "story.ink")), options).Compile().ToJson();
    if ((Story.inkVersionCurrent ?? 19) > 19) return json;
    // Format 19 differs from 20 only in having no booleans.
    const asNumber = (/** @type {string} */ key, /** @type {unknown} */ value) =>
      typeof value === "boolean" && /^\d+$/.test(key) ? Number(value) : value;
    return JSON.stringify({ ...JSON.parse(json, asNumber), inkVersion: 19 });
  } catch {
    return null;
  }
}

/** @param {string} json @param {{seed: number, picks: number[], externals: string[]}} job */
function play(json, job) {
  /** @type {string[]} */
  const events = [];
  /** @type {{save: string, event: number}[]} */
  const stops = [];
  try {
    const story = new Story(json);
    story.allowExternalFunctionFallbacks = true;
    for (const name of job.externals) story.BindExternalFunction(name, () => 1);
    story.state.storySeed = job.seed;
    for (const pick of job.picks) {
      stops.push({ save: story.state.ToJson(), event: events.length });
      if (story.canContinue) {
        const text = story.Continue();
        if (text || story.currentTags.length) events.push(`${text}#${story.currentTags.join("#")}`);
      } else if (story.currentChoices.length) {
        const index = pick % story.currentChoices.length;
        const menu = story.currentChoices.map((/** @type {any} */ c) => `${c.text}#${(c.tags ?? []).join("#")}`);
        events.push(`${index} of ${menu.join("|")}`);
        story.ChooseChoiceIndex(index);
      } else {
        events.push("end");
        break;
      }
    }
  } catch {
    // A story that fails is recorded up to there.
  }
  return { json, events, stops };
}

console.warn = () => {};
const exported = new Map();
const traces = JSON.parse(fs.readFileSync(0, "utf8")).map((/** @type {any} */ job) => {
  if (!exported.has(job.folder)) exported.set(job.folder, exportOf(job.folder));
  const json = exported.get(job.folder);
  return json ? play(json, job) : { json: "", events: [], stops: [] };
});
process.stdout.write(JSON.stringify(traces));
