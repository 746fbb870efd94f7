Before.  // expect: Before.
{""}     // expect:
After.   // expect: After.
