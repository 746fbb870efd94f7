VAR PLAYER = "Ada"
{NOW()} {PLAYER} {SLEEP_FOR(2)}  // expect: noon Ada 3
-> STOP
=== function NOW() ===
~ return "noon"
=== function SLEEP_FOR(n) ===
~ return n + 1
=== STOP ===
-> END
