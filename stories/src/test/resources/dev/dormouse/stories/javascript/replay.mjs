// Repeats the commands that Session.java recorded on the JVM, and reports where the outcome differs.
import { readFileSync } from "node:fs";

const { Program } = await import(process.argv[3]);

const LIMITS = { flows: 50, callDepth: 500, stepsPerTurn: 20_000, memoryBytes: 50_000_000 };
const MAX_LINES = 200;

function firstDifference({ program: bytes, steps }) {
  const program = Program.read(Buffer.from(bytes, "base64"));
  let story;
  let log;
  const note = (line) => log.push(`${line.flow.name}: ${line.text} #${line.tags.join("#")} ${line.isHeardBy("Ann")}`);
  const commands = {
    start(seed) {
      story = program.start(seed, LIMITS);
      for (const { name } of program.externals()) story.bindQuery(name, (...values) => values.length + 1);
      story.setListener({
        onLine: note,
        onEnd: (flow) => log.push(`end ${flow.name} ${flow.status}`),
        onFault: (fault) => log.push(`fault ${fault.code} ${fault.message}`),
        onWarning: (warning) => log.push(`warning ${warning.code} ${warning.message}`),
      });
    },
    lines() {
      for (let count = 0; count < MAX_LINES; count++) {
        const line = story.nextLine();
        if (!line) return;
        note(line);
      }
    },
    choose(name, index) {
      for (const choice of story.flow(name).choices()) log.push(`${choice.text} #${choice.tags.join("#")}`);
      story.flow(name).choose(index);
    },
    player: (name) => story.addPlayer(name),
    spawn: (path, count, value) => story.spawn(path, ...Array(count).fill(value)),
    queue: (name, value) => story.queue(name, value),
    tick: (millis) => log.push(`turns ${story.tick(millis)}`),
    save: () => log.push(story.save()),
    load(save) {
      commands.start(0);
      const report = story.load(save);
      log.push(`changed ${report.storyChanged}`, ...report.notes.map(({ kind, message }) => `${kind} ${message}`));
    },
  };
  for (const [index, step] of steps.entries()) {
    log = [];
    try {
      commands[step.command](...step.arguments);
    } catch (error) {
      log.push(`threw ${error.message}`);
    }
    log.push(`due ${story.timeUntilDue()}`);
    const [theirs, ours] = [step.log.join("\n"), log.join("\n")];
    if (theirs !== ours) {
      let at = 0;
      while (theirs[at] === ours[at]) at++;
      const around = (text) => JSON.stringify(text.slice(Math.max(0, at - 80), at + 120));
      return `step ${index}, ${step.command}\n  JVM:  ${around(theirs)}\n  Node: ${around(ours)}`;
    }
  }
  return null;
}

const recordings = JSON.parse(readFileSync(process.argv[2], "utf8"));
const failures = recordings.flatMap((recording) => {
  const difference = firstDifference(recording);
  return difference ? [`${recording.name}: ${difference}`] : [];
});
console.log(`${recordings.length - failures.length} recordings match`);
for (const failure of failures.slice(0, 8)) console.log(failure);
process.exitCode = failures.length > 0 ? 1 : 0;
