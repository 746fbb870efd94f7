// Drives a story for one reader, by the same rules as `dormouse play`.

/** @import { Choice, Flow, Line, Story, StoryError } from "dormouse" */

const PLAYER = "player";
const MAX_SETTLING_TICKS = 10_000;
/** A story that never settles gets one tick for each such step, as it would in a game. */
const BUSY_STEP_MILLIS = 100;

export class Playthrough {
  /**
   * The flows that have offered choices, the latest last.
   * @type {Flow[]}
   */
  #offering = [];
  #busy = false;
  /** Whether anything has happened since its owner last cleared this. */
  changed = true;
  faulted = false;

  /**
   * @param {Story} story one that has not run yet
   * @param {{ line: (line: Line) => void, fault: (fault: StoryError) => void, refused: () => void }} on
   */
  constructor(story, on) {
    this.story = story;
    story.setListener({
      onLine: (line) => {
        if (line.channels.length === 0 || line.isHeardBy(PLAYER)) on.line(line);
      },
      onChoices: (flow) => this.#offered(flow),
      onChoicesChanged: (flow) => {
        this.changed = true;
        if (flow.status !== "CHOOSING") this.#withdraw(flow);
        else if (!this.#offering.includes(flow)) this.#offering.unshift(flow);
      },
      onPickRefused: (flow) => {
        this.#offered(flow);
        on.refused();
      },
      onEnd: (flow) => this.#withdraw(flow),
      onFault: (fault) => {
        this.faulted = true;
        on.fault(fault);
      },
      onWarning: (warning) => console.warn(warning),
    });
    story.addPlayer(PLAYER);
    story.setPlayerCount(1);
  }

  /** The flow whose choices the reader sees. */
  get holder() { return this.#hasEnded() ? undefined : this.#offering.filter((flow) => flow.choices().length > 0).at(-1); }

  get isOver() {
    const { main, isWaitingForTime } = this.story;
    if (this.#hasEnded()) return true;
    if (!main.isFinished || isWaitingForTime || this.#busy || this.holder) return false;
    return !this.story.flows().some((flow) => flow.status === "AWAITING");
  }

  /** @param {Choice} choice */
  choose(choice) {
    const { holder } = this;
    if (!holder?.choose(choice)) return false;
    this.#withdraw(holder);
    return true;
  }

  /** Ticks, with no time passing, until a tick runs no turn. */
  settle() {
    let ticks = 0;
    while (ticks < MAX_SETTLING_TICKS && this.story.tick(0) > 0) ticks++;
    this.#busy = ticks === MAX_SETTLING_TICKS;
    this.changed = true;
  }

  /**
   * Settles at each moment when something falls due, so the story is the same however late the browser's timers are.
   * @param {number} millis
   */
  passTime(millis) {
    for (let left = millis; left > 0 && !this.#hasEnded(); ) {
      const step = Math.min(left, this.#busy ? BUSY_STEP_MILLIS : Math.max(1, this.story.timeUntilDue() ?? left));
      left -= step;
      if (this.story.tick(step) === 0) this.#busy = false;
      else if (this.#busy) this.changed = true;
      else this.settle();
    }
  }

  save() { return { story: this.story.save(), offering: this.#offering.map((flow) => flow.name) }; }

  /**
   * Throws `SaveError`, and then nothing has changed.
   * @param {{ story: string, offering: string[] }} saved
   */
  load({ story, offering }) {
    const report = this.story.load(story);
    const choosing = this.story.flows().filter((flow) => flow.status === "CHOOSING");
    this.#offering = choosing.sort((a, b) => offering.indexOf(a.name) - offering.indexOf(b.name));
    this.faulted = false;
    return report;
  }

  #hasEnded() { return this.story.main.status === "ENDED"; }

  /** @param {Flow} flow */
  #offered(flow) {
    this.#withdraw(flow);
    this.#offering.push(flow);
  }

  /** @param {Flow} flow */
  #withdraw(flow) {
    this.changed = true;
    if (this.#offering.includes(flow)) this.#offering = this.#offering.filter((each) => each !== flow);
  }
}
