// Ink takes the tag out of the text at once, so the line end before it is trimmed with the function's end.
* [{name()} waves]  // choice: Ada waves # keeper
=== function name() ===
Ada
# keeper
