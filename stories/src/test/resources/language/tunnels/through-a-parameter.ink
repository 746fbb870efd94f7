-> twice(-> ring) ->
=== twice(-> deed) ===
-> deed -> deed ->->
=== ring ===
Ring {ring}.
->->
// expect: Ring 1.
// expect: Ring 2.
