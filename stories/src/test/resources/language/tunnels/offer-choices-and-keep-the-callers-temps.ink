~ temp mood = "calm"
-> ask ->
Still {mood}.
=== ask ===
~ temp mood = "cross"
* [Shout] ->->
// choice: Shout
// pick: 1
// expect: Still calm.
