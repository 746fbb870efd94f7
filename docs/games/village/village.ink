// The game moves the hour and the wolf. Everything else is the villagers' own doing.
#@host
VAR hour = 0
#@host
VAR wolf_at = -1
VAR loaves = 0
VAR fed = 0

~ SPAWN(-> baker)
-> DONE

=== baker ===
~ SLEEP_UNTIL(hour == 5)
The baker lights the oven. # news
- (bake)
~ SLEEP_FOR(0.5)
~ loaves += 20
{hour < 12:-> bake}
The baker shuts up shop. # news
-> DONE

=== villager(house, rises_at) ===
~ SLEEP_UNTIL(hour >= rises_at)
~ SLEEP_UNTIL(loaves > 0 or hour >= 13)
{loaves > 0:
    ~ loaves--
    ~ fed++
    Bread at last.
}
~ SLEEP_UNTIL(wolf_at == house)
Wolf! Wolf at number {house}! # news
-> DONE
