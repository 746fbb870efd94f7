// seed: 2
LIST Bag = rope, lamp, map
{LIST_RANDOM((rope, lamp, map))}
~ SEED_RANDOM(2)
{LIST_RANDOM((lamp, map, rope))}
// expect: lamp
// expect: map
