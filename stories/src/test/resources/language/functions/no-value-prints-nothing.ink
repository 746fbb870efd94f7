({silent()}{early()})  // expect: ()
=== function silent() ===
~ temp unused = 0
=== function early() ===
~ return
Never.
