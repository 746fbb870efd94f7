~ SLEEP_FOR(315360000)
~ temp deadline = NOW() + 0.1
~ SLEEP_UNTIL(NOW() >= deadline)
Waited {NOW() - deadline + 0.1}.
-> END
// tick: 315360000
// tick: 0.099
// tick: 0.001
// expect: Waited 0.1.
