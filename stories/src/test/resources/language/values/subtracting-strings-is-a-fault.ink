{"a" - "b"}  // fault: R0201 on line 1
