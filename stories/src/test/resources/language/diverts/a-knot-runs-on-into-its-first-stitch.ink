-> harbour
=== harbour ===
= quay
Quay.  // expect: Quay.
-> pier
= pier
Pier.  // expect: Pier.
-> END
