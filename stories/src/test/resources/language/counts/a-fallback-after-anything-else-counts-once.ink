-> shop
=== shop ===
* {true} ->
- {shop}  // expect: 1
-> inn(3)
=== inn(nights) ===
* ->
- {inn}  // expect: 1
-> quay
=== quay ===
-> steps
- (steps)
* ->
- {quay}  // expect: 1
-> mill
=== mill ===
* ->
* [Knock]
// choice: Knock
// pick: 1
- {mill}  // expect: 1
-> END
