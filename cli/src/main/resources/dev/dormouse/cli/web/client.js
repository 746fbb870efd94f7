// One player's side of a room, over a WebSocket that it opens again whenever it breaks.

import { RoomClock } from "./clock.js";
import { PatchReader, hello, update } from "./wire.js";

/** @import { Language, Message, Options, Player, Prompt, RoomEvent, Value, Welcome } from "./wire.js" */
/** @typedef {{ name: string, token: number[] }} Seat */

/**
 * @typedef {object} Listener
 * @property {(welcome: Welcome) => void} welcome the first lines come in the language that is set by its end
 * @property {(language: Language) => void} language if `resent` is true, every event is about to come again
 * @property {(player: string) => void} restarted that player has started the story again
 * @property {(event: RoomEvent) => void} event
 * @property {(prompt: Prompt) => void} choices
 * @property {(taken: boolean) => void} verdict
 * @property {(players: Player[]) => void} players
 * @property {(names: string[]) => void} names those of players, present or gone, that could be taken for markup
 * @property {(id: number, value: Value) => void} value
 * @property {() => void} lost the connection broke, and the client is trying again
 * @property {(code: number, reason: string) => void} refused the room closed the connection for good
 */

const PING_MILLIS = 1_000;
const WARM_UP_PING_MILLIS = 100;
const WARM_UP_ROUND_TRIPS = 30;
const BODIES_PER_ACKNOWLEDGEMENT = 24;
const SILENCE_MILLIS = 15_000;
const FIRST_RETRY_MILLIS = 250;
const MAX_RETRY_MILLIS = 4_000;

export const CLOSE = { LEFT: 4003, REPLACED: 4004 };
/** @param {number} code */
const isWorthRetrying = (code) => code < CLOSE.LEFT;

/** The state of one WebSocket. */
class Link {
  patches = new PatchReader();
  /** @type {Map<number, number>} */
  sendTimes = new Map();
  sequence = 0;
  roundTrips = 0;
  bodies = 0;
  bodiesAcknowledged = 0;
  lastSent = 0;
  welcomed = false;
  version = 1;
  /** Whether the room has been told a language, so that lines may be on their way. */
  reading = false;

  /**
   * @param {WebSocket} socket
   * @param {number} now
   */
  constructor(socket, now) {
    this.socket = socket;
    this.lastReceived = now;
  }
}

export class RoomClient {
  clock = new RoomClock(() => performance.now());
  /** @type {Link | null} */
  #link = null;
  #retryMillis = FIRST_RETRY_MILLIS;
  #run = crypto.getRandomValues(new Uint32Array(1))[0];
  #retryTimer = 0;
  #attempts = 0;
  #seen = 0;
  #lastPick = 0;
  /** @type {number | null} */
  #picked = null;
  /**
   * Every update repeats these, so they survive a broken socket.
   * @type {Options}
   */
  #options = { request: 1, language: "", resend: false, restart: 0 };

  /**
   * @param {string} url
   * @param {Seat} seat
   * @param {Listener} on
   */
  constructor(url, { name, token }, on) {
    this.url = url;
    this.name = name;
    this.token = token;
    this.on = on;
    setInterval(() => this.#tick(), WARM_UP_PING_MILLIS / 2);
  }

  get connected() { return this.#link?.welcomed ?? false; }

  connect() {
    const socket = new WebSocket(this.url);
    const link = new Link(socket, this.clock.now());
    this.#link = link;
    socket.binaryType = "arraybuffer";
    const greeting = { token: this.token, run: this.#run, attempt: ++this.#attempts, seen: this.#seen, name: this.name };
    socket.onopen = () => this.#send(link, (sequence) => hello({ sequence, ...greeting }));
    socket.onmessage = ({ data }) => this.#receive(link, new Uint8Array(data));
    socket.onclose = ({ code, reason }) => this.#handleClose(code, reason);
  }

  /**
   * Returns false, changing nothing, while an earlier pick awaits its verdict.
   * @param {number} choiceId
   */
  pick(choiceId) {
    if (this.#picked !== null) return false;
    this.#picked = choiceId;
    this.#lastPick++;
    if (this.#link?.welcomed) this.#sendUpdate(this.#link);
    return true;
  }

  /**
   * Asks for the choices and the whole transcript in one of the welcome's languages, or with "" in the source's.
   * @param {string} language
   */
  setLanguage(language) {
    const { request, language: current } = this.#options;
    if (language !== current) this.#ask({ request: request + 1, language, resend: this.#seen > 0 || this.#link?.reading === true });
  }

  /**
   * Asks to start the story again with the same players.
   * @param {Prompt} prompt the latest, whose `restart` is not 0
   */
  playAgain({ restart }) { this.#ask({ restart }); }

  /** @param {Partial<Options>} changes */
  #ask(changes) {
    Object.assign(this.#options, changes);
    if (this.#link?.welcomed) this.#sendUpdate(this.#link);
  }

  /** Gives up the seat if the room can be reached, and stops trying to connect. */
  leave() {
    clearTimeout(this.#retryTimer);
    this.#close(CLOSE.LEFT);
  }

  /** @param {number} [code] */
  #close(code) {
    const socket = this.#link?.socket;
    this.#link = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close(code);
  }

  /**
   * @param {number} code
   * @param {string} reason
   */
  #handleClose(code, reason) {
    this.#close();
    if (!isWorthRetrying(code)) {
      this.on.refused(code, reason);
      return;
    }
    this.on.lost();
    // Random jitter keeps all clients from reconnecting to a restarted server at once.
    this.#retryTimer = setTimeout(() => this.connect(), this.#retryMillis * (0.5 + Math.random()));
    this.#retryMillis = Math.min(2 * this.#retryMillis, MAX_RETRY_MILLIS);
  }

  #tick() {
    const link = this.#link;
    if (!link) return;
    const now = this.clock.now();
    const pingDue = now - link.lastSent >= (link.roundTrips < WARM_UP_ROUND_TRIPS ? WARM_UP_PING_MILLIS : PING_MILLIS);
    if (now - link.lastReceived > SILENCE_MILLIS) {
      this.#handleClose(0, "");
    } else if (link.roundTrips > 0 && (pingDue || link.bodies - link.bodiesAcknowledged >= BODIES_PER_ACKNOWLEDGEMENT)) {
      this.#sendUpdate(link);
    }
  }

  /**
   * @param {Link} link
   * @param {(sequence: number) => Uint8Array<ArrayBuffer>} encode
   */
  #send(link, encode) {
    link.lastSent = this.clock.now();
    link.sendTimes.set(link.sequence, link.lastSent);
    link.socket.send(encode(link.sequence));
    link.sequence = (link.sequence + 1) % 256;
  }

  /** @param {Link} link */
  #sendUpdate(link) {
    const picked = link.welcomed ? this.#picked : null;
    link.bodiesAcknowledged = link.bodies;
    this.#send(link, (sequence) => update({
      sequence,
      nextBody: link.bodies % 65_536,
      seen: link.welcomed ? this.#seen : 0,
      pick: picked === null ? 0 : this.#lastPick,
      choice: picked ?? 0,
    }, link.version > 1 ? this.#options : null));
  }

  /**
   * @param {Link} link
   * @param {Uint8Array} frame
   */
  #receive(link, frame) {
    const patch = link.patches.read(frame);
    link.lastReceived = this.clock.now();
    if (link.roundTrips === 0) this.clock.reset();
    const sent = link.sendTimes.get(patch.echo);
    if (link.sendTimes.delete(patch.echo)) link.roundTrips++;
    this.clock.sample(patch.time, sent === undefined ? -1 : Math.max(0, link.lastReceived - sent - patch.held));
    if (patch.hasBody) link.bodies++;
    for (const message of patch.messages) this.#handle(link, message);
    for (const { id, value } of patch.values) this.on.value(id, value);
    // A hidden tab's timers barely run, so the room's heartbeat has to drive the pings.
    this.#tick();
  }

  /**
   * @param {Link} link
   * @param {Message} message
   */
  #handle(link, message) {
    if (message.type === "welcome") {
      this.#welcome(link, message);
    } else if (message.type === "verdict") {
      if (this.#picked === null || message.pick !== this.#lastPick) return;
      this.#picked = null;
      this.on.verdict(message.taken);
    } else if (message.type === "choices") {
      if (message.restart !== this.#options.restart) this.#options.restart = 0;
      this.on.choices(message);
    } else if (message.type === "language") {
      if (message.resent) this.#seen = 0;
      if (message.request === this.#options.request) Object.assign(this.#options, { language: message.tag, resend: false });
      this.on.language(message);
    } else if (message.type === "players") {
      this.on.players(message.players);
    } else if (message.type === "names") {
      this.on.names(message.names);
    } else if (message.number > this.#seen) {
      this.#seen = message.number;
      if (message.type === "restarted") this.#restarted(message.player);
      else this.on.event(message);
    }
  }

  /** @param {string} player */
  #restarted(player) {
    const time = this.clock.lastServerTime();
    this.clock.reset();
    this.clock.sample(time, -1);
    this.on.restarted(player);
  }

  /**
   * @param {Link} link
   * @param {Welcome} welcome
   */
  #welcome(link, welcome) {
    link.welcomed = true;
    link.version = welcome.version;
    this.#retryMillis = FIRST_RETRY_MILLIS;
    this.clock.setPatchInterval(welcome.patchInterval);
    if (!welcome.resumed) this.#seen = this.#options.restart = 0;
    if (!welcome.resumed || welcome.lastPick > this.#lastPick) {
      this.#lastPick = welcome.lastPick;
      if (this.#picked !== null) this.on.verdict(false);
      this.#picked = null;
    }
    this.on.welcome(welcome);
    link.reading = true;
    this.#sendUpdate(link);
  }
}
