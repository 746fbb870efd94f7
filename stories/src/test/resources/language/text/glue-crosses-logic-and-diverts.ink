VAR boats = 0
We count
~ boats = 3
-> total
=== total ===
<> {boats} boats.  // expect: We count 3 boats.
-> END
