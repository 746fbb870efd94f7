-> cliff ->
Never.
=== cliff ===
You fall.  // expect: You fall.
->-> END
