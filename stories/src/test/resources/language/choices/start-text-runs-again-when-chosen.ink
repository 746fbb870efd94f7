* Knock {once|twice}.  // choice: Knock once.
                       // pick: 1
                       // expect: Knock twice.
