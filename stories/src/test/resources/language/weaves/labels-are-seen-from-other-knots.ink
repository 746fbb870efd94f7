-> market.fish.paid
=== market ===
= fish
* (cod) [Cod]
- (paid) Cod {cod}, paid {market.paid}.  // expect: Cod 0, paid 1.
-> END
