// The least that inkjs must do to print the first line of a story, from source or from JSON.
"use strict";
const file = process.argv[2];
const text = require("node:fs").readFileSync(file, "utf8");
const story = file.endsWith(".json")
  ? new (require("inkjs").Story)(text)
  : new (require("inkjs/full").Compiler)(text).Compile();
process.stdout.write(story.Continue());
