VAR asked = 0
* {false} [{ask()}]
* [Asked {asked}]  // choice: Asked 1
=== function ask() ===
~ asked++
