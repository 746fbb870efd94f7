-> inn
=== inn ===
{TURNS_SINCE(-> inn)} {TURNS_SINCE(-> sat)}    // expect: 0 -1
* [Enter]
                                               // choice: Enter
                                               // pick: 1
- (sat) {ago(-> inn)} {ago(-> sat)} {TURNS()}  // expect: 1 0 1
{READ_COUNT(-> sat)}                           // expect: 1
-> END
=== function ago(-> place) ===
~ return TURNS_SINCE(place)
