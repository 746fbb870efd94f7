INCLUDE dormouse.ink
~ SLEEP_FOR(1)  // tick: 1
Awake.          // expect: Awake.
