// Stand-ins for Dormouse's built-ins, so that a story which uses them still opens in Inky.
// Copy this file beside your story and write `INCLUDE dormouse.ink`. Dormouse itself skips it.

=== function SLEEP_UNTIL(_condition) ===
~ return

=== function SLEEP_UNTIL_OR(_condition, _seconds) ===
~ return

=== function SLEEP_FOR(_seconds) ===
~ return

=== function SPAWN(-> _knot) ===
~ return

=== function SPAWN_WITH(-> _knot, _value) ===
~ return

=== function SPAWN_WITH2(-> _knot, _first, _second) ===
~ return

=== function SPAWN_WITH3(-> _knot, _first, _second, _third) ===
~ return

=== function STOP(-> _knot) ===
~ return

=== function NOW() ===
~ return 0

=== function PLAYER() ===
~ return ""

=== function PLAYERS() ===
~ return 1
