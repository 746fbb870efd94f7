// Your own script. The next export keeps this file. For example, for `EXTERNAL hour()`:
//
// function setUpStory(story) {
//   story.bindQuery("hour", () => new Date().getHours());
// }
