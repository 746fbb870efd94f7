VAR coins = 3
VAR coins = 4
VAR MIN = 0
VAR health = coins
VAR last = harbour
CONST FARE = 2
CONST FARE = 2
CONST FARE = 2.0
CONST HOME = -> harbour
LIST Door = open, shut, shut
LIST Shop = open, closed
VAR closed = true
{coin} {open} {Door.ajar} {(coins)} {(shutt, Shop.open, Shop.open)}
~ FARE = 3
~ cons = 3
~ weather++
* [Follow the gulls] -> harbor
* [Walk] -> quay
* [Ride] -> HOME
* [Stop] -> done
* [Fly] -> moon

=== harbour(tide, tide) ===
~ temp boats = 2
~ temp coins = 1
~ temp quay = 1
- (gulls) -> quay
= quay
{boats}
- (gulls)
- (rope)
- (rope) -> END

=== harbour ===
-> END
