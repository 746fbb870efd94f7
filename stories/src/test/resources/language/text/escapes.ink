\{Braces\} \| \# \<\> \-\> \\  // expect: {Braces} | # <> -> \
\* No choice.                  // expect: * No choice.
