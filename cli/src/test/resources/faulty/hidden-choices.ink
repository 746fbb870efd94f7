VAR open = true
~ SPAWN(-> wind)
* {open} [Go through] -> END  // expect: C0802 in 1 input
=== wind
~ SLEEP_FOR(5)
~ open = false
-> DONE
