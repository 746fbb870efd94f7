// A function that has spoken trims all the whitespace before its end, even the end of the line before its call.
VAR kind = ""
Sea
{choose()}weed.  // expect: Seaweed.
=== function choose() ===
~ kind = "<>kelp"
