Wait <>     // expect: Wait
~ SLEEP_FOR(0)
<> for it.  // expect: for it.
