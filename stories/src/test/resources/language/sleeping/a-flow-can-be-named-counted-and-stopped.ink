~ SPAWN(-> guard)
~ temp second = SPAWN(-> guard)
{second} {RUNNING(second)} {RUNNING(-> guard)}
~ SLEEP_FOR(1)
~ STOP(second)
~ STOP(second)
{RUNNING(second)} {RUNNING(-> guard)}
~ SLEEP_UNTIL(RUNNING(-> guard) == 0)
All gone.
-> END
=== guard ===
~ ON_STOP(-> farewell)
~ SLEEP_FOR(5)
-> DONE
=== function farewell ===
{FLOW()} leaves.
// expect: guard#2 1 2
// tick: 1
// expect: 0 1
// expect guard#2: guard#2 leaves.
// tick: 4
// expect guard: guard leaves.
// expect: All gone.
