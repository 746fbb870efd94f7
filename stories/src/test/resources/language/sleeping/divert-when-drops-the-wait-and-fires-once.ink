VAR dawn = 0
~ DIVERT_WHEN(dawn, -> ending)
+ [Wait]
- Never.
-> END
=== ending ===
Daylight.
~ SLEEP_FOR(1)
Over.
-> END
// choice: Wait
// set: dawn = 1
// expect: Daylight.
// tick: 1
// expect: Over.
