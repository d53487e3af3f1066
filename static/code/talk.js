// One job's talk with the page. What needs no reply waits, and goes with the next message.

const MOST_OUTPUT = 100_000;
/** The page shows no more than this while a program runs. */
const MOST_WATCHED = 10_000;
const NEWLINE = 10;

export class Talk {
  /** @type {Happening[]} */
  happenings = [];
  /** @type {number[]} */
  unsent = [];
  printed = 0;
  hasReadInput = false;
  isOutOfMemory = false;
  /** @type {Map<string, Reply>} */
  remembered = new Map();
  /** The square that was shot. @type {string | undefined} */
  target;

  /** @param {Job} job @param {(message: object) => void} send @param {() => Promise<Reply>} receive */
  constructor(job, send, receive) {
    this.job = job;
    this.send = send;
    this.receive = receive;
    this.latest = job.opening;
    this.spare = job.opening.spare;
    this.foreseen = job.foreseen;
  }

  /** @param {number} byte */
  print(byte) {
    if (this.printed++ < MOST_OUTPUT) this.unsent.push(byte);
    if (byte === NEWLINE && this.job.isWatched && this.printed < MOST_WATCHED) this.flush({});
  }

  /** Gives the page's reply, where there is one. @param {Happening} happening */
  async report(happening) {
    this.keepOutput();
    this.happenings.push(happening);
    if (happening.kind === "query" || happening.kind === "shoot") return this.useGrid(happening);
    if (happening.kind === "act" || happening.kind === "idle") return this.act(happening);
    return null;
  }

  /** Sends all that has happened. @param {{isAsking?: boolean, ending?: Ending}} rest */
  flush(rest) {
    this.keepOutput();
    this.send({ happenings: this.happenings.splice(0), ...rest });
  }

  keepOutput() {
    if (!this.unsent.length) return;
    const text = new TextDecoder().decode(Uint8Array.from(this.unsent.splice(0)));
    const rest = this.printed > MOST_OUTPUT ? "\n[The rest of the output was dropped.]\n" : "";
    this.happenings.push({ kind: "print", text: text + rest });
  }

  async ask() {
    this.flush({ isAsking: true });
    const reply = await this.receive();
    this.spare = reply.spare;
    return reply;
  }

  /** @param {Happening} happening @returns {Promise<Reply>} */
  async useGrid({ kind, row = 0, col = 0 }) {
    const square = String([row, col]);
    const felt = this.spare-- > 0 ? (this.foreseen?.percepts[row]?.[col] ?? null) : null;
    const isHarmless = square !== String(this.foreseen?.wumpus) || square === this.target;
    const isForeseen = felt !== null && (kind === "query" ? isHarmless : !this.target);
    const reply = isForeseen ? { ...this.latest, percepts: kind === "query" ? felt : 0 } : await this.ask();
    // After a failure the robot may be dead, which only the page knows.
    if (reply.percepts === null) this.foreseen = null;
    else if (kind === "shoot") this.target ??= square;
    return reply;
  }

  /** An agent that goes round in circles gets its replies from memory. @param {Happening} happening */
  async act({ kind, text }) {
    const key = `${this.latest.state} ${kind} ${text}`;
    this.latest = (this.spare-- > 0 && this.remembered.get(key)) || (await this.ask());
    this.remembered.set(key, this.latest);
    return this.latest;
  }
}
