* [Spin]
- (round) ~ SLEEP_FOR(0)  // expect: C0109 in 1 input
-> round
