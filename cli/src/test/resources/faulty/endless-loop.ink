* [Stay] -> END
* [Go]
- (round) -> round  // expect: R0401 in 1 input
