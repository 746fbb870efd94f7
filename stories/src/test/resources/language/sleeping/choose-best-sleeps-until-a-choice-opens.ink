VAR gold = 0
~ CHOOSE_BEST()
+ {gold > 5} Rich.
- -> END
// set: gold = 5
// set: gold = 6
// expect: Rich.
