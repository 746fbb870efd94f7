// Stand-ins for Dormouse's built-ins, so that a story which uses them still opens in Inky.
// Copy this file beside your story and write `INCLUDE dormouse.ink`. Dormouse itself skips it.

=== function SLEEP_UNTIL(_condition) ===
~ return

=== function SLEEP_UNTIL_OR(_condition, _seconds) ===
~ return

=== function SLEEP_FOR(_seconds) ===
~ return

=== function SPAWN(-> _knot) ===
~ return ""

=== function SPAWN_WITH(-> _knot, _value) ===
~ return ""

=== function SPAWN_WITH2(-> _knot, _first, _second) ===
~ return ""

=== function SPAWN_WITH3(-> _knot, _first, _second, _third) ===
~ return ""

=== function STOP(_knot_or_name) ===
~ return

=== function NOW() ===
~ return 0

=== function PLAYER() ===
~ return ""

=== function PLAYERS() ===
~ return 1

=== function INTERRUPT_WHEN(_condition, -> _knot) ===
~ return

=== function DIVERT_WHEN(_condition, -> _knot) ===
~ return

=== function DISARM(-> _knot) ===
~ return

=== function CHANGED(_expression) ===
~ return false

=== function CHOOSE_WITHIN(_seconds) ===
~ return

=== function CHOOSE_BEST() ===
~ return

=== function TIMED_OUT() ===
~ return false

=== function FLOW() ===
~ return "main"

=== function RUNNING(_knot_or_name) ===
~ return 0

=== function ON_STOP(-> _function) ===
~ return

=== function GET(_table, _key) ===
~ return _table

=== function SET(_table, _key, _value) ===
~ return

=== function LISTEN(_channels) ===
~ return

=== function SPEAK_TO(_channels) ===
~ return
