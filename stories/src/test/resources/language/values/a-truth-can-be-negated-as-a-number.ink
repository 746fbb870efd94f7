{-true}  // expect: -1
