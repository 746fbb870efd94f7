// The room clock. It must give the same numbers as the runtime's SynchronisedClock, which has the reasons.

const BLEND = 0.1;
const OUTLIER_FACTOR = 4;
const WARM_UP_SAMPLES = 30;
const GATE_FACTOR = 1.2;
const WINDOW_MILLIS = 10_000;
const ROUTE_CHANGE_MILLIS = 3_000;
const ROUTE_CHANGE_SAMPLES = 3;
const JUMP_MILLIS = 25;
const JUMP_CONFIRMED_MILLIS = 750;
const JITTER_MAX_INTERVALS = 4;
const IDLE_MAX_MILLIS = 6_000;
const JITTER_SMOOTHING = 16;
const MIN_FRAME_MILLIS = 0.5;
const MAX_FRAME_MILLIS = 100;
const SNAP_MILLIS = 250;

/** @typedef {{ arrival: number, rtt: number, offset: number }} RoundTrip */

/** @type {(old: number, sample: number) => number} */
const blend = (old, sample) => old * (1 - BLEND) + sample * BLEND;

class OffsetEstimator {
  offset = 0;
  rtt = 0;
  smoothedRtt = 0;
  #contradictedSince = Infinity;
  #seeded = false;
  #validSamples = 0;
  /** @type {RoundTrip[]} */
  #window = [];
  /** @type {{ since: number, count: number, fastest: RoundTrip } | null} */
  #outliers = null;

  /**
   * @param {number} arrival
   * @param {number} serverMillis
   * @param {number} rtt
   */
  sample(arrival, serverMillis, rtt) {
    const trip = { arrival, rtt, offset: serverMillis + rtt / 2 - arrival };
    if (rtt >= 0) this.#followJump(trip);
    if (rtt < 0) {
      if (!this.#seeded) this.offset = serverMillis - arrival;
    } else if (this.smoothedRtt > 0 && rtt > OUTLIER_FACTOR * this.smoothedRtt) {
      this.#addOutlier(trip);
    } else {
      this.#addValid(trip);
    }
    this.#seeded = true;
  }

  /** @param {RoundTrip} trip */
  #followJump(trip) {
    let contradicts = this.#seeded && Math.abs(trip.offset - this.offset) > trip.rtt / 2 + JUMP_MILLIS;
    if (contradicts && trip.arrival - this.#contradictedSince >= JUMP_CONFIRMED_MILLIS) {
      this.offset = trip.offset;
      this.#window = [];
      this.#validSamples = 0;
      contradicts = false;
    }
    this.#contradictedSince = contradicts ? Math.min(this.#contradictedSince, trip.arrival) : Infinity;
  }

  /** @param {RoundTrip} trip */
  #addValid(trip) {
    const window = this.#window;
    while (window.length > 0 && window[window.length - 1].rtt >= trip.rtt) window.pop();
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

  /** @param {RoundTrip} trip */
  #addOutlier(trip) {
    this.#outliers ??= { since: trip.arrival, count: 0, fastest: trip };
    const run = this.#outliers;
    if (trip.rtt <= run.fastest.rtt) run.fastest = trip;
    if (++run.count >= ROUTE_CHANGE_SAMPLES && trip.arrival - run.since >= ROUTE_CHANGE_MILLIS) {
      this.#window = [];
      this.#validSamples = 0;
      this.#addValid(run.fastest);
    }
  }
}

export class RoomClock {
  #patchInterval = 0;
  #renderTau = 250;
  #estimator = new OffsetEstimator();
  #jitter = 0;
  #lastServerTime = 0;
  /** @type {number | null} */
  #lastArrival = null;
  /** @type {number | null} */
  #lastFrame = null;
  #rendered = 0;

  /** @param {() => number} localMillis */
  constructor(localMillis) {
    this.now = localMillis;
  }

  serverNow() { return this.now() + this.#estimator.offset; }
  rtt() { return this.#estimator.rtt; }
  smoothedRtt() { return this.#estimator.smoothedRtt; }
  jitter() { return this.#jitter; }
  lastServerTime() { return this.#lastServerTime; }
  patchInterval() { return this.#patchInterval; }
  /** @param {number} millis */
  setPatchInterval(millis) { this.#patchInterval = Math.max(millis, 0); }
  /** @param {number} millis */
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

  /**
   * @param {number} serverMillis
   * @param {number} rtt
   */
  sample(serverMillis, rtt) {
    const now = this.now();
    if (this.#patchInterval > 0 && this.#lastArrival !== null) {
      const gap = now - this.#lastArrival;
      const intervals = Math.round(gap / this.#patchInterval);
      const serverGap = serverMillis - this.#lastServerTime;
      const idle = serverGap > (JITTER_MAX_INTERVALS + 0.5) * this.#patchInterval && serverGap <= IDLE_MAX_MILLIS;
      if (intervals >= 1 && (intervals <= JITTER_MAX_INTERVALS || idle)) {
        this.#jitter += (Math.abs(gap - intervals * this.#patchInterval) - this.#jitter) / JITTER_SMOOTHING;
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
