// Times a job in Node, for inkjs.cjs and dormouse.mjs.
"use strict";

/** The twin of Receipt.java. */
class Receipt {
  constructor(hashing) {
    Object.assign(this, { hashing, lines: 0, choices: 0, characters: 0, text: 0, firstWords: 0 });
  }

  line(text) {
    if (text.length > 0 && text !== "\n") {
      this.lines++;
      this.#read(text);
    }
  }

  choice(text) {
    this.choices++;
    this.#read(text);
  }

  #read(text) {
    this.characters += text.length;
    if (this.hashing) {
      const mix = (hash, words) => words.split("").reduce((sum, c) => (Math.imul(sum, 31) + c.charCodeAt(0)) | 0, hash);
      this.text = mix(this.text, text.trim());
      this.firstWords = mix(this.firstWords, text.trim().split(" ")[0]);
    }
  }
}

function usedHeap() {
  global.gc();
  global.gc();
  return process.memoryUsage().heapUsed;
}

/** Nanoseconds for one run, over as many runs as fill the time. */
function round(work, millis) {
  const receipt = new Receipt(false);
  const start = performance.now();
  let runs = 0;
  do {
    work.run(receipt);
    runs++;
  } while (performance.now() - start < millis);
  return ((performance.now() - start) * 1e6) / runs;
}

function audit(work) {
  const receipt = new Receipt(true);
  work.run(receipt);
  work.prove?.(receipt);
  const { lines, choices, text, firstWords } = receipt;
  return { lines, choices, text, firstWords };
}

function measure(tasks, warmUpMillis, rounds, roundMillis, task, name, size) {
  const prepare = () => tasks[task](name, Number(size));
  if (task === "PARK") {
    audit(prepare());
    const before = usedHeap();
    const work = prepare();
    const heapBytes = usedHeap() - before;
    return { heapBytes, summary: audit(work) };
  }
  const work = prepare();
  const start = performance.now();
  const summary = audit(work);
  while (performance.now() - start < Number(warmUpMillis)) round(work, 0);
  const times = Array.from({ length: Number(rounds) }, () => round(work, Number(roundMillis)));
  return { nanos: times.sort((a, b) => a - b)[times.length >> 1], summary };
}

module.exports = { Receipt, measure };
