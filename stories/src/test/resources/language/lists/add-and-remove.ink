LIST Bag = rope, (lamp), map
~ Bag += (map, rope)
{Bag}                    // expect: rope, lamp, map
~ Bag -= lamp
{Bag} {LIST_COUNT(Bag)}  // expect: rope, map 2
~ Bag = ()
{LIST_INVERT(Bag)}       // expect: rope, lamp, map
