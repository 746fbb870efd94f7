-> inn
=== inn ===
= bar
{bar < 2:-> inn}
{inn} {bar}  // expect: 1 2
-> END
