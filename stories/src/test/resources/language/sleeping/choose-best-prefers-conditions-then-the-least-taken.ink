VAR rain = 0
- (again)
~ SLEEP_FOR(1)
~ CHOOSE_BEST()
+ Fine day, turn {TURNS()}.
+ Nice hat.
* {rain} {rain > 1} Pouring.
+ {rain} Wet.
- -> again
// tick: 1
// expect: Fine day, turn 0.
// tick: 1
// expect: Nice hat.
// tick: 1
// expect: Fine day, turn 0.
// set: rain = 2
// tick: 1
// expect: Pouring.
// tick: 1
// expect: Wet.
