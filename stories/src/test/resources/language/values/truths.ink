{true} {1 == 2} {not 0} {not true}      // expect: true false true false
{true + 1} {2 and 3} {0 or 0} {1 <= 1}  // expect: 2 true false true
