// Does Task.PLAY on Dormouse's JavaScript runtime. It takes the arguments of `inkjs.cjs measure`.
import { readFileSync } from "node:fs";
import { Program } from "./runtime.mjs";
import { measure } from "./measure.cjs";

function turn(story, receipt) {
  for (let line = story.nextLine(); line; line = story.nextLine()) receipt.line(line.text);
  for (const choice of story.choices()) receipt.choice(choice.text);
}

const tasks = {
  PLAY(name) {
    const story = Program.read(readFileSync(`${name}.dorm`)).start(1);
    const playthroughs = JSON.parse(readFileSync(`${name}.picks`, "utf8"));
    return {
      run(receipt) {
        for (const picks of playthroughs) {
          story.reset(1);
          turn(story, receipt);
          for (const pick of picks) {
            story.choose(pick);
            turn(story, receipt);
          }
        }
      },
    };
  },
};

console.log(JSON.stringify(measure(tasks, ...process.argv.slice(3))));
