-> quay
=== quay ===
~ temp boats = 0  // warning: W0201
// fault: R0101 on line 3
