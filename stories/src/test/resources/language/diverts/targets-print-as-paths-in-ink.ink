~ temp way = -> inn.bar.ale
{way}  // expect: DivertTargetValue(inn.bar.0.g-0.c-1)
=== inn ===
= bar
- Thirsty.
* [Water]
* (ale) [Ale]
- -> END
