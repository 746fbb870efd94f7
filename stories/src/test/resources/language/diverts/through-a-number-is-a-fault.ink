VAR way = 0
-> way  // fault: R0201 on line 2
