~ temp x = 1
~ temp y = 1
{x and y: Both.}
* * Deeper
*  (label) Named
* {x} Guarded
* Plain
