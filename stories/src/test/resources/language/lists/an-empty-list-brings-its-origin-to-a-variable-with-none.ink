LIST tools = rope, lamp
LIST moods = (calm), cross
VAR bag = ()
~ bag = tools
{LIST_ALL(bag)}  // expect: rope, lamp
~ moods = tools - rope
{LIST_ALL(moods)}  // expect: calm, cross
