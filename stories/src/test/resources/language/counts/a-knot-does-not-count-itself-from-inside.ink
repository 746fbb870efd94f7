VAR laps = 0
-> track
=== track ===
~ laps++
{laps < 3:-> track}
{laps} laps, {track} visit.  // expect: 3 laps, 1 visit.
-> END
