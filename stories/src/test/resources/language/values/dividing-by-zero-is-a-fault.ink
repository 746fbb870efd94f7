VAR none = 0
~ none = 1 / none  // fault: R0202 on line 2
