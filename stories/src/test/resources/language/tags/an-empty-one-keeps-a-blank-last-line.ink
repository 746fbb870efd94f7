VAR caption = ""
VAR music = ""
The lamp goes out.  // expect: The lamp goes out.
{caption} #{music}// expect:
{caption}
* [Wait]  // choice: Wait
