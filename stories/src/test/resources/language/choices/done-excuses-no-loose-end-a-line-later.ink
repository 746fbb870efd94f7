<- rumours
The bar is empty.  // expect: The bar is empty.
-> DONE
=== rumours ===
* -> nothing_new
=== nothing_new ===
Nobody talks.  // expect: Nobody talks.
You leave.     // expect: You leave.
{false: -> END}
// fault: R0101 on line 9
