We walk to -> quay
=== quay ===
the quay.  // expect: We walk to the quay.
-> END
