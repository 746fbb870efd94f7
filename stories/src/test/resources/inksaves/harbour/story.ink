LIST Bag = rope, lamp
VAR gold = 0
VAR mood = "calm"
-> harbour

=== harbour ===
~ gold += 5
~ Bag += lamp
~ mood = "glad"
The tide is in.
-> stall ->
- (quay) Gulls wheel.
* [Fish] You fish. -> quay
* [Swim] You swim. -> quay
* [Sail] You sail with {gold}. -> END

=== stall ===
A stall.
It is shut.
->->

=== greet(name, times) ===
Hello, {name}, {times} times, visit {greet}.
Anything else?
+ [Nod] Goodbye, {name}.
-> DONE
