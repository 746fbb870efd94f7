VAR boats = 2
Gulls cry.
=== quay ===
The quay.
-> END
