* Fish
  * * Cod
  * * Eel
      Slippery.
  - - Wrapped.
* Bread
- Paid.
// choice: Fish
// choice: Bread
// pick: 1
// expect: Fish
// choice: Cod
// choice: Eel
// pick: 2
// expect: Eel
// expect: Slippery.
// expect: Wrapped.
// expect: Paid.
