-> room ->
Outside.
=== room ===
<- door
-> DONE
= door
* [Leave] ->->
// choice: Leave
// pick: 1
// expect: Outside.
