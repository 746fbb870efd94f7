~ CHOOSE_WITHIN(3600)
+ [Answer] -> END
+ -> silence
=== silence
{1 / 0} -> END  // expect: R0202 in 1 input
