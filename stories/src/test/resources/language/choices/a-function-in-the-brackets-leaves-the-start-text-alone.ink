// A function that has printed only into a string trims the whitespace before its end, but the brackets hide the start.
VAR who = "Ada"
* Pay {who} [{price()}]  // choice: Pay Ada two coins
=== function price() ===
~ return "{in_words()} coins"
=== function in_words() ===
two
