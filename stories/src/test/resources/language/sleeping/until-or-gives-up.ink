#@host
VAR door = 0
~ SLEEP_UNTIL_OR(door == 1, 10)  // set: door = 1
Opened at {NOW()}.               // expect: Opened at 0.
~ SLEEP_UNTIL_OR(door == 2, 10)  // tick: 10
Gave up at {NOW()}.              // expect: Gave up at 10.
