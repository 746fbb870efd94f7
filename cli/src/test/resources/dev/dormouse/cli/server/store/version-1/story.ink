// room-attic.journal was written from this story, in version 1 of the format. Neither may change.
// Its snapshot is from when Ann joined, with a token of zeros. Its steps hold two picks of hers, a second apart.
VAR coins = 0
#@local
VAR own_coins = 0
~ SLEEP_UNTIL(coins == 3)
The alarm rings.
-> DONE

=== thief ===
#@player
+ [Take a coin]
-
~ coins++
~ own_coins++
{PLAYER()} has {own_coins}.
-> thief
