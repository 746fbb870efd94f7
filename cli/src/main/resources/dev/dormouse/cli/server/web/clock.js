// The room clock. It must give the same numbers as the runtime's SynchronisedClock, which has the reasons.

const BLEND = 0.1;
const OUTLIER_FACTOR = 4;
const WARM_UP_SAMPLES = 30;
const GATE_FACTOR = 1.2;
const WINDOW_MILLIS = 10_000;
const LASTING_MILLIS = 3_000;
const LASTING_SAMPLES = 3;
const JITTER_MAX_BEATS = 4;
const JITTER_SMOOTHING = 16;
const MIN_FRAME_MILLIS = 0.5;
const MAX_FRAME_MILLIS = 100;
const SNAP_MILLIS = 250;

const blend = (old, sample) => old * (1 - BLEND) + sample * BLEND;

class OffsetEstimator {
  offset = 0;
  rtt = 0;
  smoothedRtt = 0;
  #seeded = false;
  #validSamples = 0;
  #window = [];
  #outliers = null;

  sample(arrival, serverMillis, rtt) {
    const trip = { arrival, rtt, offset: serverMillis + rtt / 2 - arrival };
    if (rtt < 0) {
      if (!this.#seeded) this.offset = serverMillis - arrival;
    } else if (this.smoothedRtt > 0 && rtt > OUTLIER_FACTOR * this.smoothedRtt) {
      this.#doubt(trip);
    } else {
      this.#believe(trip);
    }
    this.#seeded = true;
  }

  #believe(trip) {
    const window = this.#window;
    while (window.length > 0 && window.at(-1).rtt >= trip.rtt) window.pop();
    window.push(trip);
    while (trip.arrival - window[0].arrival > WINDOW_MILLIS) window.shift();

    if (!this.#seeded) {
      this.offset = trip.offset;
    } else if (this.#validSamples < WARM_UP_SAMPLES || trip.rtt <= GATE_FACTOR * window[0].rtt) {
      this.offset = blend(this.offset, trip.offset);
    }
    this.rtt = trip.rtt;
    this.smoothedRtt = this.#validSamples === 0 ? trip.rtt : blend(this.smoothedRtt, trip.rtt);
    this.#validSamples++;
    this.#outliers = null;
  }

  #doubt(trip) {
    const run = (this.#outliers ??= { since: trip.arrival, count: 0, fastest: trip });
    if (trip.rtt <= run.fastest.rtt) run.fastest = trip;
    if (++run.count >= LASTING_SAMPLES && trip.arrival - run.since >= LASTING_MILLIS) {
      this.#window = [];
      this.#validSamples = 0;
      this.#believe(run.fastest);
    }
  }
}

export class RoomClock {
  #patchInterval = 0;
  #renderTau = 250;
  #estimator;
  #jitter;
  #lastServerTime;
  #lastArrival;
  #lastFrame;
  #rendered;

  constructor(localMillis) {
    this.now = localMillis;
    this.reset();
  }

  serverNow() { return this.now() + this.#estimator.offset; }
  rtt() { return this.#estimator.rtt; }
  smoothedRtt() { return this.#estimator.smoothedRtt; }
  jitter() { return this.#jitter; }
  lastServerTime() { return this.#lastServerTime; }
  patchInterval() { return this.#patchInterval; }
  setPatchInterval(millis) { this.#patchInterval = Math.max(millis, 0); }
  setRenderTau(millis) { this.#renderTau = millis; }

  renderNow() {
    const now = this.now();
    const target = now + this.#estimator.offset;
    if (this.#renderTau <= 0) return target;
    if (this.#lastFrame === null) {
      this.#rendered = target;
    } else if (now - this.#lastFrame < MIN_FRAME_MILLIS) {
      return this.#rendered;
    } else {
      const elapsed = Math.min(now - this.#lastFrame, MAX_FRAME_MILLIS);
      const moved = this.#rendered + elapsed;
      const gap = target - moved;
      this.#rendered = Math.abs(gap) > SNAP_MILLIS ? target : moved + gap * (1 - Math.exp(-elapsed / this.#renderTau));
    }
    this.#lastFrame = now;
    return this.#rendered;
  }

  sample(serverMillis, rtt) {
    const now = this.now();
    if (this.#patchInterval > 0 && this.#lastArrival !== null) {
      const gap = now - this.#lastArrival;
      const beats = Math.round(gap / this.#patchInterval);
      if (beats >= 1 && beats <= JITTER_MAX_BEATS) {
        this.#jitter += (Math.abs(gap - beats * this.#patchInterval) - this.#jitter) / JITTER_SMOOTHING;
      }
    }
    this.#lastArrival = now;
    this.#lastServerTime = serverMillis;
    this.#estimator.sample(now, serverMillis, rtt);
  }

  reset() {
    this.#estimator = new OffsetEstimator();
    this.#jitter = 0;
    this.#lastServerTime = 0;
    this.#lastArrival = null;
    this.#lastFrame = null;
  }
}
