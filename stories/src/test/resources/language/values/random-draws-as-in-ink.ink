// seed: 5
{RANDOM(1, 100)} {RANDOM(1, 100)} {RANDOM(4, 4)}
~ SEED_RANDOM(42)
{RANDOM(0, 999)}
// expect: 1 40 4
// expect: 710
