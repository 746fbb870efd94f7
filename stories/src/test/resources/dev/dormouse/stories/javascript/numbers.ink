// Prints and saves floats of every size, made in every way that JavaScript could round differently.
VAR big = 1.0
VAR small = 1.0
VAR whole = 0
VAR mixed = 0.0
- (again)
~ whole = RANDOM(0, 2000000000) * RANDOM(-3, 3)
~ big = big * 1.2573
~ small = small / 1.3119
~ mixed = whole + 0.5
{big} {small} {-small} {mixed} {FLOAT(whole)} {whole / 7} {whole % 7} {whole * whole} {mixed / 3} {mixed % 1.7}
{INT(big)} {INT(-mixed)} {FLOOR(big)} {CEILING(small)} {POW(big, 0.37)} {POW(whole, 2)} {big - big} {16777217 == 16777216.0}
{~a|b|c|d} {RANDOM(1, 1000) / 8.0} {RANDOM(1, 100000) / 1000.0} {whole > mixed}
+ [On] -> again
