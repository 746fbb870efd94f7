-> wash -> dress ->
Ready.
=== wash ===
Washed.
->->
=== dress ===
-> boots("red") ->->
= boots(colour)
In {colour} boots.
->->
// expect: Washed.
// expect: In red boots.
// expect: Ready.
