// What the Workers of both languages share: taking programs and their jobs, and the limit on memory.
import { Talk } from "./talk.js";

const MOST_MEMORY = 512 * 2 ** 20;

/** @typedef {{disk: Disk, run: (talk: Talk) => Promise<Ending>}} Engine */

/** The job under way. @type {Talk | undefined} */
export let talk;

class Inbox {
  /** @type {unknown[]} */
  messages = [];
  wake = () => {};

  /** @param {unknown} message */
  put(message) {
    this.messages.push(message);
    this.wake();
  }

  /** @template T @returns {Promise<T>} */
  async take() {
    if (!this.messages.length) await new Promise((resolve) => (this.wake = () => resolve(null)));
    return /** @type {T} */ (this.messages.shift());
  }
}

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

/** Writes the files whose names begin with `prefix`. @param {Disk} disk @param {string} folder @param {Files | Sources} files */
export function writeFiles(disk, folder, files, prefix = "") {
  for (const [name, contents] of Object.entries(files).filter(([name]) => name.startsWith(prefix))) {
    const path = `${folder}/${name}`;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, contents);
  }
}

/** @param {Engine} engine @param {Talk} talk */
async function runJob({ run }, talk) {
  /** @type {Ending} */
  const ending = await run(talk).catch((error) => ({ cause: error instanceof RangeError ? "overflow" : "crash" }));
  if (ending.cause !== "answered" && talk.hasReadInput) ending.cause = "input";
  if (ending.cause !== "answered" && talk.isOutOfMemory) ending.cause = "memory";
  talk.flush({ ending });
}

/**
 * Starts an engine, takes a program, and runs the page's jobs on it. A null job asks for a new engine.
 * @param {(files: Files, keep: (snapshot: Uint8Array) => void) => Promise<Engine>} start
 */
export async function serve(start) {
  /** @type {MessageEvent<Files>} */
  const { data: files, ports: [port] } = await new Promise((resolve) => {
    onmessage = resolve;
    postMessage("running");
  });
  /** @param {object} message */
  const send = (message) => port.postMessage(JSON.stringify(message));
  // The next job may come before a reply that the present one is waiting for.
  const [orders, replies] = [new Inbox(), new Inbox()];
  port.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    (typeof message?.isOver === "boolean" ? replies : orders).put(message);
  };
  limitMemory();
  for (;;) {
    const engine = await start(files, (snapshot) => port.postMessage(snapshot)).catch((error) => send({ ending: { cause: "unstarted", detail: String(error) } }));
    if (!engine) return;
    port.postMessage("");
    writeFiles(engine.disk, "/course", await orders.take());
    for (let job; (job = await orders.take()); talk = undefined) await runJob(engine, (talk = new Talk(job, send, () => replies.take())));
  }
}
