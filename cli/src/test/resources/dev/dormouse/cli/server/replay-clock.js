// Replays one recording through the page's clock. Gives the number of steps checked, or the first mismatch.
const { name, steps } = JSON.parse(arguments[0]);
const ROUTE_CHANGES_AT = 8000;

let now = 0;
let checked = 0;
const clock = new RoomClock(() => now);
for (const step of steps) {
  now = step.t;
  if (step.op === "sample") clock.sample(step.sNow, step.rttSample);
  else if (step.op !== "read") clock[step.op](step.ms);

  let expected = Object.entries(step.out).map(([getter, value]) => [getter, value, getter === "renderNow" ? 1e-9 : 0]);
  // Here the recorded clock never recovers, and ours must within five seconds.
  if (name === "route-change-5x" && now >= ROUTE_CHANGES_AT + 3000) {
    if (now <= ROUTE_CHANGES_AT + 5000) continue;
    expected = [["smoothedRtt", 101, 2], ["serverNow", step.trueServerNow, 1]];
  }
  for (const [getter, value, tolerance] of expected) {
    const actual = clock[getter]();
    if (!(Math.abs(actual - value) <= tolerance)) return `${getter} at ${now} is ${actual}, not ${value}`;
  }
  checked++;
}
return checked;
