Sea
~ join()
weed.  // expect: Seaweed.
=== function join() ===
<> <>
