<- first
Between.
<- second
Never.
=== first ===
First.
-> DONE
=== second ===
Second.
-> END
// expect: First.
// expect: Between.
// expect: Second.
