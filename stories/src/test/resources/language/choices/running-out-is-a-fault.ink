-> shop
=== shop ===
* [Buy] -> shop  // choice: Buy
                 // pick: 1
// fault: R0101 on line 3
