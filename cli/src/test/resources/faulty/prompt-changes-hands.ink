~ SPAWN(-> caller)
* [Lock up] {1 / caller.refused} -> END  // expect: R0202 in 2 inputs
=== caller
* (refused) [Refuse] -> DONE
* [Agree] -> DONE
