* [Down]
  * * [Further]
      * * * [Bottom]
- Up again.
// choice: Down
// pick: 1
// choice: Further
// pick: 1
// choice: Bottom
// pick: 1
// expect: Up again.
