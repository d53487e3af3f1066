// What the Workers of both languages share: the talk with the page, and the limits on output and memory.

const MOST_OUTPUT = 100_000;
const MOST_MEMORY = 512 * 2 ** 20;

/** One job's talk with the page. What needs no reply waits, and goes with the next message. */
export class Talk {
  /** @type {Happening[]} */
  happenings = [];
  /** @type {number[]} */
  unsent = [];
  printed = 0;
  actions = 0;
  hasReadInput = false;
  isOutOfMemory = false;
  /** @type {Map<string, Reply>} */
  remembered = new Map();

  /** @param {Job} job @param {(message: object) => Promise<Reply>} send */
  constructor(job, send) {
    this.job = job;
    this.send = send;
    this.latest = job.opening;
  }

  /** @param {number} byte */
  print(byte) {
    if (this.printed++ < MOST_OUTPUT) this.unsent.push(byte);
  }

  /** @param {Happening} [happening] */
  tell(happening) {
    if (this.unsent.length) {
      const text = new TextDecoder().decode(Uint8Array.from(this.unsent.splice(0)));
      const rest = this.printed > MOST_OUTPUT ? "\n[The rest of the output was dropped.]\n" : "";
      this.happenings.push({ kind: "print", text: text + rest });
    }
    if (happening) this.happenings.push(happening);
  }

  /** @param {Happening} happening */
  ask(happening) {
    this.tell(happening);
    return this.send({ happenings: this.happenings.splice(0) });
  }

  /** An agent that goes round in circles gets its replies from memory, which is far quicker. @param {string} text */
  async act(text) {
    const key = `${this.latest.state} ${text}`;
    const known = this.remembered.get(key);
    /** @type {Happening} */
    const happening = { kind: "act", text: text.slice(0, 200) };
    if (known) this.tell(happening);
    this.latest = known ?? (await this.ask(happening));
    this.remembered.set(key, this.latest);
    return { ...this.latest, isOver: this.latest.isOver || ++this.actions >= this.job.mostActions };
  }
}

/** The job under way. @type {Talk | undefined} */
export let talk;

/** Neither engine limits its own memory, but both cope with being refused more. */
function limitMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  /** @this {WebAssembly.Memory} @param {number} pages */
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 <= MOST_MEMORY) return grow.call(this, pages);
    if (talk) talk.isOutOfMemory = true;
    throw new RangeError("out of memory");
  };
}

/**
 * Starts an engine, and then runs the page's jobs on it, one after another.
 * @param {(files: Files) => Promise<(talk: Talk) => Promise<Ending>>} start
 */
export async function serve(start) {
  /** @type {MessageEvent<Files>} */
  const { data: files, ports: [port] } = await new Promise((resolve) => {
    onmessage = resolve;
    postMessage("running");
  });
  /** @template T @param {object | null} message @returns {Promise<T>} */
  const send = (message) => new Promise((resolve) => {
    port.onmessage = ({ data }) => resolve(JSON.parse(data));
    port.postMessage(message ? JSON.stringify(message) : "");
  });
  limitMemory();
  const run = await start(files).catch((error) => void send({ ending: { cause: "unstarted", detail: String(error) } }));
  if (!run) return;
  for (let report = null; ; ) {
    talk = new Talk(await send(report), send);
    /** @type {Ending} */
    const ending = await run(talk).catch((error) => ({ cause: error instanceof RangeError ? "overflow" : "crash" }));
    if (ending.cause !== "answered" && talk.hasReadInput) ending.cause = "input";
    if (ending.cause !== "answered" && talk.isOutOfMemory) ending.cause = "memory";
    talk.tell();
    report = { happenings: talk.happenings, ending };
  }
}
