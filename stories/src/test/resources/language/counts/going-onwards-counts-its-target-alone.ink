-> lane ->
=== lane ===
->-> inn.bar
=== inn ===
= bar
{inn} {bar}  // expect: 0 1
-> END
