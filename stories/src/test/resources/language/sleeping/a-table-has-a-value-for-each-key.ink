LIST Cast = Vera, Hugo
#@table
VAR trust = 7
VAR go = 0
~ SPAWN(-> watcher)
~ SET(trust, 1, "one")
~ SET(trust, "1", "text")
{GET(trust, 1)} {GET(trust, "1")} {GET(trust, Vera)}
~ SLEEP_UNTIL(go == 1)
~ SET(trust, Hugo, 9)
~ SLEEP_UNTIL(go == 2)
~ SET(trust, Vera, 9)
~ SLEEP_UNTIL(go == 3)
~ SET(trust, Vera + Hugo, 9)
-> END
=== watcher ===
~ SLEEP_UNTIL(GET(trust, Vera) > 8)
Trusted.
-> DONE
// expect: one text 7
// set: go = 1
// set: go = 2
// expect watcher: Trusted.
// set: go = 3
// fault: R0701 on line 14
