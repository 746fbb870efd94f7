// Taking a fallback that a divert landed right on enters its knot and stitch a second time.
-> shop
=== shop ===
* ->
- {shop}  // expect: 2
-> inn
=== inn ===
= hall
* ->
- {inn} {hall}  // expect: 1 2
-> quay.steps ->
-> mill.loft
=== quay ===
= steps
* ->
- {quay} {steps}  // expect: 2 2
->->
=== mill ===
The stones turn.
- (loft)
* ->
- {mill} {loft}  // expect: 2 1
-> END
