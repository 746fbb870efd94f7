// One player's side of a room, over a WebSocket that it opens again whenever it breaks.

import { RoomClock } from "./clock.js";
import { PatchReader, hello, update } from "./wire.js";

const PING_MILLIS = 1_000;
const WARM_UP_PING_MILLIS = 100;
const WARM_UP_TRIPS = 30;
const BODIES_PER_ACKNOWLEDGEMENT = 24;
const SILENCE_MILLIS = 15_000;
const FIRST_RETRY_MILLIS = 250;
const LAST_RETRY_MILLIS = 4_000;

export const CLOSE = { LEFT: 4003, REPLACED: 4004 };
const isWorthRetrying = (code) => code < CLOSE.LEFT;

export class RoomClient {
  clock = new RoomClock(() => performance.now());
  #link = null;
  #retryMillis = FIRST_RETRY_MILLIS;
  #run = crypto.getRandomValues(new Uint32Array(1))[0];
  #attempts = 0;
  #seen = 0;
  #lastPick = 0;
  #picked = null;

  /** `on` has a function for each of: welcome, event, choices, verdict, players, value, lost and refused. */
  constructor(url, { name, token }, on) {
    Object.assign(this, { url, name, token, on });
    setInterval(() => this.#tick(), WARM_UP_PING_MILLIS / 2);
  }

  get connected() { return this.#link?.welcomed ?? false; }

  connect() {
    const socket = new WebSocket(this.url);
    const link = {
      socket,
      patches: new PatchReader(),
      sendTimes: new Map(),
      sequence: 0,
      trips: 0,
      bodies: 0,
      bodiesAcknowledged: 0,
      lastSent: 0,
      lastHeard: this.clock.now(),
      welcomed: false,
    };
    this.#link = link;
    socket.binaryType = "arraybuffer";
    const greeting = { token: this.token, run: this.#run, attempt: ++this.#attempts, seen: this.#seen, name: this.name };
    socket.onopen = () => this.#send(hello, greeting);
    socket.onmessage = ({ data }) => this.#receive(new Uint8Array(data));
    socket.onclose = ({ code, reason }) => this.#lose(code, reason);
  }

  /** Returns false, changing nothing, while an earlier pick awaits its verdict. */
  pick(choiceId) {
    if (this.#picked !== null) return false;
    this.#picked = choiceId;
    this.#lastPick++;
    if (this.connected) this.#sendUpdate();
    return true;
  }

  leave() { this.#close(CLOSE.LEFT); }

  #close(code) {
    const socket = this.#link?.socket;
    this.#link = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close(code);
  }

  #lose(code, reason) {
    this.#close();
    if (!isWorthRetrying(code)) {
      this.on.refused(code, reason);
      return;
    }
    this.on.lost();
    // Spread out, so that a restarted server does not meet everyone at once.
    setTimeout(() => this.connect(), this.#retryMillis * (0.5 + Math.random()));
    this.#retryMillis = Math.min(2 * this.#retryMillis, LAST_RETRY_MILLIS);
  }

  #tick() {
    const link = this.#link;
    if (!link) return;
    const now = this.clock.now();
    const pingDue = now - link.lastSent >= (link.trips < WARM_UP_TRIPS ? WARM_UP_PING_MILLIS : PING_MILLIS);
    if (now - link.lastHeard > SILENCE_MILLIS) {
      this.#lose(0, "");
    } else if (link.trips > 0 && (pingDue || link.bodies - link.bodiesAcknowledged >= BODIES_PER_ACKNOWLEDGEMENT)) {
      this.#sendUpdate();
    }
  }

  #send(encode, fields) {
    const link = this.#link;
    link.lastSent = this.clock.now();
    link.sendTimes.set(link.sequence, link.lastSent);
    link.socket.send(encode({ sequence: link.sequence, ...fields }));
    link.sequence = (link.sequence + 1) % 256;
  }

  #sendUpdate() {
    const link = this.#link;
    const picking = link.welcomed && this.#picked !== null;
    link.bodiesAcknowledged = link.bodies;
    this.#send(update, {
      nextBody: link.bodies % 65_536,
      seen: link.welcomed ? this.#seen : 0,
      pick: picking ? this.#lastPick : 0,
      choice: picking ? this.#picked : 0,
    });
  }

  #receive(frame) {
    const link = this.#link;
    const patch = link.patches.read(frame);
    link.lastHeard = this.clock.now();
    if (link.trips === 0) this.clock.reset();
    const sent = link.sendTimes.get(patch.echo);
    if (link.sendTimes.delete(patch.echo)) link.trips++;
    this.clock.sample(patch.time, sent === undefined ? -1 : Math.max(0, link.lastHeard - sent - patch.held));
    if (patch.hasBody) link.bodies++;
    patch.messages.forEach((message) => this.#handle(message));
    patch.values.forEach(({ id, value }) => this.on.value(id, value));
    // A hidden tab's timers barely run, so the room's heartbeat has to drive the pings.
    this.#tick();
  }

  #handle(message) {
    if (message.type === "welcome") {
      this.#welcome(message);
    } else if (message.type === "verdict") {
      if (this.#picked === null || message.pick !== this.#lastPick) return;
      this.#picked = null;
      this.on.verdict(message.taken);
    } else if (message.number === undefined) {
      this.on[message.type](message);
    } else if (message.number > this.#seen) {
      this.#seen = message.number;
      this.on.event(message);
    }
  }

  #welcome(welcome) {
    this.#link.welcomed = true;
    this.#retryMillis = FIRST_RETRY_MILLIS;
    this.clock.setPatchInterval(welcome.patchInterval);
    if (!welcome.resumed) this.#seen = 0;
    if (!welcome.resumed || welcome.lastPick > this.#lastPick) {
      this.#lastPick = welcome.lastPick;
      if (this.#picked !== null) this.on.verdict(false);
      this.#picked = null;
    }
    this.on.welcome(welcome);
    if (this.#picked !== null) this.#sendUpdate();
  }
}
