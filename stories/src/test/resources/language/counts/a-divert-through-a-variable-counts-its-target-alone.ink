VAR way = -> inn.bar
-> way
=== inn ===
= bar
{inn} {bar}  // expect: 0 1
-> END
