~ SLEEP_UNTIL(1 < 2)
At once.  // expect: At once.
