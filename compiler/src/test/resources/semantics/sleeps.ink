VAR bells = 0
~ SLEEP_UNTIL(is_late() and bels > 0)
~ SLEEP_UNTIL(RANDOM(1, 2) == 1)
~ SLEEP_UNTIL_OR(bump(bells), 5)
~ SLEEP_UNTIL("{a|b}" == "b")
~ temp slept = SLEEP_FOR(1)
~ SLEEP_UNTIL_OR(bells > 0)
~ SPAWN(-> guard)
~ SPAWN(-> hour)
~ STOP(guard)

=== guard(post) ===
#@player
#@secret
-> DONE

= watch
#@player
#@locl
#@somebody
#@priority -1
VAR watching = true
-> DONE

=== function is_late() ===
~ return hour() > 10

=== function hour() ===
~ bells++
~ return bells

=== function bump(ref count) ===
~ count++
~ return true

=== function nap() ===
~ SLEEP_FOR(1)
