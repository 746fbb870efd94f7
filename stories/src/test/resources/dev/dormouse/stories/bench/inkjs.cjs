// Does the jobs of Task.java on inkjs, as BladeInkWork.java does them on blade-ink.
//   node inkjs.cjs export SOURCE JSON
//   node --expose-gc inkjs.cjs measure WARM_UP_MILLIS ROUNDS ROUND_MILLIS TASK STORY [SIZE]
"use strict";
const fs = require("node:fs");
const { Compiler, Story } = require("inkjs/full");
const { Receipt, measure } = require("./measure.cjs");

const read = (file) => fs.readFileSync(file, "utf8");
const compile = (source) => new Compiler(source).Compile();
const playthroughsOf = (name) => JSON.parse(read(`${name}.picks`));

function open(name) {
  const story = new Story(read(`${name}.ink.json`));
  story.allowExternalFunctionFallbacks = true;
  return story;
}

function turn(story, receipt) {
  while (story.canContinue) receipt.line(story.Continue());
  for (const choice of story.currentChoices) receipt.choice(choice.text);
}

function play(story, picks, receipt) {
  turn(story, receipt);
  for (const pick of picks) {
    story.ChooseChoiceIndex(pick);
    turn(story, receipt);
  }
}

function halfPlayed(name) {
  const story = open(name);
  const picks = playthroughsOf(name)[0];
  play(story, picks.slice(0, picks.length >> 1), new Receipt(false));
  return { story, rest: picks.slice(picks.length >> 1) };
}

function crowd(name, size) {
  const story = open(name);
  const flows = Array.from({ length: size }, (_, id) => `guard${id}`);
  flows.forEach((flow, id) => {
    story.SwitchFlow(flow);
    story.ChoosePathString("guard", true, [id]);
    story.ContinueMaximally();
  });
  return { story, flows };
}

const tasks = {
  PLAY(name) {
    const story = open(name);
    const playthroughs = playthroughsOf(name);
    return {
      run(receipt) {
        for (const picks of playthroughs) {
          story.ResetState();
          play(story, picks, receipt);
        }
      },
    };
  },

  COMPILE(name) {
    const source = read(`${name}.ink`);
    let story;
    return {
      run: () => (story = compile(source)),
      prove: (receipt) => play(story, playthroughsOf(name)[0], receipt),
    };
  },

  SAVE(name) {
    const { story, rest } = halfPlayed(name);
    let save;
    return {
      run: () => (save = story.state.ToJson()),
      prove(receipt) {
        const other = open(name);
        other.state.LoadJson(save);
        play(other, rest, receipt);
      },
    };
  },

  LOAD(name) {
    const { story, rest } = halfPlayed(name);
    const save = story.state.ToJson();
    const other = open(name);
    return { run: () => other.state.LoadJson(save), prove: (receipt) => play(other, rest, receipt) };
  },

  IDLE(name, size) {
    const { story } = crowd(name, size);
    let waiting;
    return {
      run() {
        waiting = 0;
        for (let id = 0; id < size; id++) waiting += story.EvaluateFunction("ready", [id]) ? 0 : 1;
      },
      prove: (receipt) => receipt.line(`${waiting} wait`),
    };
  },

  PARK(name, size) {
    const { story } = crowd(name, size);
    return { run() {}, prove: (receipt) => receipt.line(`${story.aliveFlowNames.length} wait`) };
  },

  TURNS(name, size) {
    const { story, flows } = crowd(name, size);
    return {
      run(receipt) {
        for (const flow of flows) {
          story.SwitchFlow(flow);
          story.ChooseChoiceIndex(0);
          while (story.canContinue) receipt.line(story.Continue());
        }
      },
    };
  },
};

const [command, ...rest] = process.argv.slice(2);
if (command === "export") fs.writeFileSync(rest[1], compile(read(rest[0])).ToJson());
else console.log(JSON.stringify(measure(tasks, ...rest)));
