// Uses each part of the API as a game would. ApiFixtures.java compiles api.ink for it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { Program, ProgramFormatError, SaveError, StoryError } from "dormouse";

const bytes = readFileSync("api.dorm");
const program = Program.read(bytes);

function read(flow) {
  const texts = [];
  flow.nextLines((line) => texts.push(line.text));
  return texts;
}

function ticking() {
  const story = program.start(1);
  const said = [];
  story.main.stop();
  story.setListener({ onLine: (line) => said.push(line.text) });
  return { story, said };
}

test("lines and choices", () => {
  const story = program.start(1);
  const line = story.nextLine();
  assert.deepEqual({ ...line }, { text: "You have 5 gold.", tags: ["title: The inn", "quiet"] });
  assert.deepEqual([line.flow === story.main, line.endsWithNewline, line.location.line, line.channels], [true, true, 10, []]);
  assert.equal(story.lastLine.text, line.text);
  assert.equal(story.nextLine(), null);
  const [buy, leave] = story.choices();
  assert.deepEqual([buy.text, buy.tags, buy.location.line, story.main.status], ["Buy a lamp", ["shop"], 11, "CHOOSING"]);
  assert.equal(story.choices()[0], buy);
  assert.equal(story.choose(buy), true);
  assert.deepEqual(read(story), ["Bought."]);
  assert.equal(story.choose(leave), false);
  assert.equal(story.main.isFinished, true);
  story.reset(2);
  assert.deepEqual([story.get("gold"), story.main.canContinue], [5, true]);
});

test("the program describes itself", () => {
  assert.deepEqual(program.globalTags, ["title: The inn"]);
  assert.deepEqual(program.knots().find((knot) => knot.path === "guard").parameters, ["post"]);
  assert.equal(program.variables().find((variable) => variable.name === "gold").declaredValue, 5);
  assert.deepEqual(program.tables().map((table) => table.name), ["debts"]);
  assert.deepEqual(program.start(1).unboundExternals()[0], { name: "roll", parameters: 1, hasFallback: false });
  assert.equal(String(program.lists().get("pack")), "rope, lamp");
});

test("values go in and come out", () => {
  const story = program.start(1);
  for (const value of [-7, 0.1, true, "é\ud800", { divert: "dice" }, program.list("lamp"), Number.NaN]) {
    story.set("anything", value);
    assert.deepEqual(story.get("anything"), value);
  }
  assert.deepEqual(story.main.call("half", 5), { value: 2, text: "Halving." });
  assert.equal(story.main.call("half", { float: 5 }).value, 2.5);
  story.set("debts", "Ann", 4);
  story.queue("debts", 2, 9);
  story.advance(0);
  assert.deepEqual([story.get("debts", "Ann"), story.entries("debts").get(2)], [4, 9]);
  story.main.setVisitCount("dice", 3);
  assert.equal(story.main.visitCount("dice"), 3);
});

test("observers", () => {
  const story = program.start(1);
  const seen = [];
  const observer = (...change) => seen.push(change);
  story.observe("gold", observer);
  story.set("gold", 6);
  story.removeObserver("gold", observer);
  story.set("gold", 7);
  story.observe("gold", observer);
  story.removeObserver(observer);
  story.set("gold", 8);
  assert.deepEqual(seen, [["gold", 5, 6]]);
});

test("an external answers now, or by a promise", async () => {
  const { story, said } = ticking();
  story.bind("roll", (sides) => sides - 1);
  assert.deepEqual(read(story.spawn("dice")), ["You roll 5."]);
  story.bindAsync("roll", async (sides) => sides - 2);
  const flow = story.spawnNamed("later", "dice");
  story.tick(0);
  assert.equal(flow.status, "AWAITING");
  await new Promise(setImmediate);
  story.tick(0);
  assert.deepEqual(said, ["You roll 4."]);
});

test("a query wakes a sleeper when its signal is raised", () => {
  const { story, said } = ticking();
  let dark = true;
  const signal = story.newSignal();
  story.bindQuery("is_dark", () => dark, signal);
  const guard = story.spawn("guard", "north");
  story.queue("alarm", true);
  story.tick(16);
  assert.deepEqual([guard.waits()[0].readings.get("alarm"), story.stats().asleep], [true, 1]);
  assert.deepEqual(guard.interrupts().map(({ knot, once }) => [knot, once]), [["late", true]]);
  dark = false;
  signal.raise();
  story.tick(16);
  assert.deepEqual(said, ["The north guard runs."]);
});

test("time, deadlines, budgets and policies", () => {
  const { story, said } = ticking();
  const flow = story.spawn("nap");
  story.tick(0);
  story.tick(0.5);
  story.tick(499.5);
  assert.deepEqual([story.now, story.timeUntilDue(), story.isWaitingForTime], [500, 1500, true]);
  story.fastForward(2000);
  assert.equal(flow.choiceDeadline, 5000);
  story.fastForward(60_000);
  assert.deepEqual([said, story.timeUntilDue()], [["Awake.", "Too late."], null]);
  story.spawn("late");
  story.spawn("late");
  assert.equal(story.runBatch(() => true), 1);
  const policy = { kind: "ONCE", function: "is_rich", arguments: [], knot: "late" };
  flow.setPolicy(policy);
  assert.deepEqual([flow.policy(), flow.status], [policy, "IDLE"]);
});

test("a fault is an error with its code, trace and cause", async () => {
  const { story } = ticking();
  assert.throws(() => story.spawn("broken").nextLine(), (error) => {
    assert.deepEqual([error instanceof StoryError, error.flow, error.trace[0].knot], [true, "broken", "broken"]);
    return /^R\d{4}$/.test(error.code);
  });
  const cause = new Error("no dice");
  const isCaused = (error) => error instanceof StoryError && error.cause === cause && /no dice/.test(error.message);
  story.bind("roll", () => { throw cause; });
  assert.throws(() => story.spawn("dice").nextLine(), isCaused);
  story.bindAsync("roll", () => Promise.reject(cause));
  story.spawn("dice");
  story.tick(0);
  await new Promise(setImmediate);
  assert.throws(() => story.tick(0), isCaused);
  story.bind("roll", async () => 1);
  assert.throws(() => story.spawn("dice").nextLine(), /bindAsync/);
  story.setListener({ onEnd() { throw cause; } });
  story.spawn("late");
  assert.throws(() => story.tick(0), (error) => error === cause);
});

test("bad input is refused by name, and changes nothing", () => {
  const story = program.start(1);
  const before = story.save();
  const isA = (type, reason) => (error) => error instanceof type && error.reason === reason;
  assert.throws(() => Program.read(Buffer.from("Hello.")), isA(ProgramFormatError, "NOT_A_PROGRAM"));
  assert.throws(() => Program.read(bytes.subarray(0, 40)), isA(ProgramFormatError, "TRUNCATED"));
  assert.throws(() => story.load(before.slice(0, 50)), isA(SaveError, "TRUNCATED"));
  assert.throws(() => story.load('{"inkSaveVersion":10}'), /SaveError: .*"dormouse\/ink-saves"/);
  assert.throws(() => Program.read("api.dorm"), /TypeError: the bytes must be/);
  assert.throws(() => program.start(), /TypeError: the seed must be/);
  assert.throws(() => program.start(1, { flow: 1 }), /no limit named `flow`/);
  assert.throws(() => story.get("silver"), /RangeError: .*silver/);
  assert.throws(() => story.set("gold", 2 ** 31), /RangeError: .*32 bits/);
  assert.throws(() => story.set("gold", {}), /TypeError: a value must be/);
  assert.throws(() => story.tick(Number.NaN), /TypeError: the elapsed time/);
  assert.throws(() => story.choose(0), RangeError);
  assert.throws(() => story.load(null), /TypeError: the save must be/);
  assert.equal(story.save(), before);
});

test("a save asked for in an external comes afterwards, and reload keeps bindings", () => {
  const { story } = ticking();
  const saves = [];
  story.bind("roll", () => {
    assert.throws(() => story.tick(0), { name: "Error" });
    story.requestSave((save) => saves.push(save));
    return saves.length;
  });
  assert.deepEqual(read(story.spawn("dice")), ["You roll 0."]);
  assert.deepEqual(program.start(2).load(saves[0]), { storyChanged: false, notes: [] });
  const reloaded = story.reload(Program.read(bytes)).story;
  assert.deepEqual(reloaded.unboundExternals().map(({ name }) => name), ["is_dark"]);
});

test("a language is loaded apart", () => {
  const story = program.start(1);
  assert.throws(() => story.setLanguage("he"), RangeError);
  story.setLanguage(story.addLanguage(readFileSync("he.language")));
  const line = story.spawn("late").nextLine();
  assert.deepEqual([line.text, line.textIn(""), story.language, story.isRightToLeft], ["מאוחר מדי.", "Too late.", "he", true]);
});

test("the classic script needs nothing but the language, and defines one global", () => {
  const page = {};
  runInNewContext(readFileSync("node_modules/dormouse/dormouse.global.js", "utf8"), page);
  assert.deepEqual(Object.keys(page), ["Dormouse"]);
  assert.equal(page.Dormouse.Program.read(bytes).start(1).nextLine().text, "You have 5 gold.");
});
