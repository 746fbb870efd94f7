~ temp both = false and say("left") and say("right")
// expect: leftright
=== function say(word) ===
{word}
~ return true
