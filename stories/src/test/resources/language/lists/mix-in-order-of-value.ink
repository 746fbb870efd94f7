LIST Door = open, shut
LIST Shop = busy, open
VAR state = (Shop.open, shut, busy)
{state}                        // expect: busy, shut, open
{state ? Door.open}            // expect: false
{LIST_COUNT(LIST_ALL(state))}  // expect: 4
