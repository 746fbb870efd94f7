<- rumours
The bar is empty.  // expect: The bar is empty.
-> DONE
=== rumours ===
* -> nothing_new
=== nothing_new ===
Nobody talks.  // expect: Nobody talks.
{false: -> END}
