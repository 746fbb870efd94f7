CONST HOME = -> home
VAR way = HOME
-> way
=== home ===
{TURNS_SINCE(HOME)}  // expect: 0
-> END
