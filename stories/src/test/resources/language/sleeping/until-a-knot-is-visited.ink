~ SPAWN(-> dog)
* [Go in] -> yard  // choice: Go in
                   // pick: 1
=== yard ===
A yard.            // expect: A yard.
-> DONE
=== dog ===
~ SLEEP_UNTIL(yard)
Woof.              // expect dog: Woof.
-> DONE
