* "I am cold[."]," I said.  // choice: "I am cold."
* [Shiver]                  // choice: Shiver
// pick: 1
// expect: "I am cold," I said.
