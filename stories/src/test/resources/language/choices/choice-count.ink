* One
* {false} Two
* {CHOICE_COUNT() == 1} Three
// choice: One
// choice: Three
