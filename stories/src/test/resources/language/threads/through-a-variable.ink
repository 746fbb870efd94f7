VAR aside = -> gulls
<- aside(2)
Main.
=== gulls(n) ===
{n} gulls.
-> DONE
// expect: 2 gulls.
// expect: Main.
