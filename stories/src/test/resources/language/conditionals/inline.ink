{1 < 2: Yes} {1 > 2: no}{0: one|other}  // expect: Yes other
