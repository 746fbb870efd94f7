LIST Bag = rope
{0:a}{0.0:b}{"":c}{Bag:d}{-1:e}{0.5:f}{"x":g}{rope:h}  // expect: efgh
