~ SLEEP_FOR(1.5)  // tick: 1
                  // tick: 0.5
It is {NOW()}.    // expect: It is 1.5.
