-> quay
=== quay ===
* * [Wait]    // choice: Wait
    Nothing.  // warning: W0201
