~ SLEEP_UNTIL_OR(NOW() >= 5, 5)
{TIMED_OUT()}
~ SLEEP_UNTIL_OR(NOW() >= 50, 5)
{TIMED_OUT()}
~ SLEEP_FOR(1)
{TIMED_OUT()}
-> END
// tick: 5
// expect: false
// tick: 5
// expect: true
// tick: 1
// expect: false
