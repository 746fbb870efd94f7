-> DONE
=== guest
#@player
* [Greet] {PLAYER()}: {1 / (PLAYERS() - 1)} -> END  // expect: R0202 in 1 input
