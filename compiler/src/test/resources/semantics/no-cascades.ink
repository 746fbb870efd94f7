VAR coins =
LIST Bag = rope, (lamp
{coins} {rope}
~ coins++
-> harbour(1)

=== harbour(tide ===
{tide}
-> quay

=== quay ===
* [Leave -> END
