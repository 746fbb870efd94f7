VAR pies = 12
- (table)
+ [Eat]
  ~ pies--
+ [Chat]
+ [Leave] -> END
- {60 / pies} -> table  // expect: R0202 in 12 inputs
