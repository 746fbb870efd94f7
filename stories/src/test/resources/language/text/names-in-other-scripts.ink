VAR 金貨 = 2
VAR 2nd = "café"
-> гавань
=== гавань ===
{金貨} {2nd}  // expect: 2 café
-> END
