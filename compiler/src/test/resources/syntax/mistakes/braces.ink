You have {gold coins.
You have {gold
You have {} coins.
A } with no partner.
Heads | tails.
{wet: a|b|c}
{wet:|dry}
{&}
{!&a|b}
{wet: You drip
    on the floor.
}
{wet: ~ gold = 1}
See {seen: http://example.org}.
{wet:
    You drip. }
{wet:
    {gold
    Still inside.
}
{wet and
    cold: Shiver.}
=== cellar ===
{wet:
    You drip.
=== attic ===
{dry:
    Dust.
