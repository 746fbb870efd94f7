-> DONE

=== guest ===
#@player
#@local
= arrival
{PLAYER()} has come {guest} time.
-> DONE

// join: Ada
// expect guest: Ada has come 1 time.
// join: Bo
// expect guest#2: Bo has come 1 time.
