LIST Tide = low, mid = 5, (high)
{LIST_VALUE(Tide)} {Tide(5)} ({Tide(2)})                 // expect: 6 mid ()
~ Tide--
{Tide} ({low + 1})                                       // expect: mid ()
{LIST_MIN(LIST_ALL(Tide))} {LIST_MAX(LIST_ALL(Tide()))}  // expect: low high
{LIST_RANGE(LIST_ALL(Tide), 2, high)}                    // expect: mid, high
