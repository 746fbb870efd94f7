LIST Bag = (rope), (lamp), map
{Bag ? rope} {Bag has (rope, map)} {Bag !? map} {Bag ? ()}  // expect: true false true false
{Bag == (lamp, rope)} {Bag ^ (lamp, map)}                   // expect: true lamp
{rope < lamp} {Bag >= rope} {Bag > rope}                    // expect: true true false
