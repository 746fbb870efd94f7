~ SLEEP_UNTIL(PLAYERS() == 2)
All here.
=== guest ===
#@player
Welcome, {PLAYER()}.
-> DONE
// join: Ada
// expect guest: Welcome, Ada.
// join: Bo
// expect: All here.
// expect guest#2: Welcome, Bo.
