INCLUDE parts/menu.ink
// The choice is not of the main file's weave, so the flow runs on into the gather before the pick too.
- Enjoy.
// expect: Enjoy.
// choice: Tea
// pick: 1
// expect: Enjoy.
