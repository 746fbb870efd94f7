* [Open the door -> hall
* Open [the] door [now]
* Open] it
* {wet Open
* {&Open|Shut} the door
* {wet
* Open {wet: -> hall}
* (the door) Open
*
* [] Nothing to see
- (he said) Gathered.
