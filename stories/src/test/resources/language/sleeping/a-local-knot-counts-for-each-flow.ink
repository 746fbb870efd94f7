~ SPAWN(-> guest)
~ SPAWN(-> guest)
=== guest ===
#@local

VAR unmarked = 0
-> hall
= hall
~ unmarked++
{guest} {hall} {first|again} {shared()} {unmarked}
-> DONE
=== function shared() ===
{first|again}
// expect guest: 1 1 first first 1
// expect guest#2: 1 1 first again 2
