It is {weather()} today.  // expect: It is wet
                          // expect: and cold today.
~ weather()               // expect: wet
                          // expect: and cold
~ temp said = "{weather()}"
{said ? "wet"}            // expect: true
=== function weather() ===

wet
and cold
