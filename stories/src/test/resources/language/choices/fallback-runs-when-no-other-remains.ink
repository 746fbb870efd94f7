- (top)
* [Look]-> top      // choice: Look
                    // pick: 1
* ->
  Nothing is left.  // expect: Nothing is left.
- Turn {TURNS()}.   // expect: Turn 1.
