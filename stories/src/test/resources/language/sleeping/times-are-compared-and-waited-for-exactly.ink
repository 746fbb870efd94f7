~ SLEEP_FOR(30000000)
~ temp soon = NOW() + 0.001
{soon == NOW()} {soon != NOW()} {soon == soon} {soon != soon}
{MIN(soon, NOW()) == NOW()} {MAX(soon, NOW()) == soon}
{NOW() < 1.0 / 0.0}
~ SLEEP_FOR(soon - NOW())
{NOW() == soon}
// tick: 30000000
// expect: false true true false
// expect: true true
// expect: true
// tick: 0.001
// expect: true
