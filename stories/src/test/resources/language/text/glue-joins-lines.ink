The tide is <>
out.              // expect: The tide is out.
Gulls
<> walk the mud.  // expect: Gulls walk the mud.
