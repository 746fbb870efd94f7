<- door(1)
<- door(0)
-> DONE
=== door(width)
+ [Enter] {1 / width} -> END  // expect: R0202 in 1 input
