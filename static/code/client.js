// The page's side of running a program. Each gets a new engine, in a Worker in a sandboxed frame.
import { discard, embedded, fetched, fetchPart, inlinePart } from "./parts.js";

/** In characters. A program is not trusted to be brief, or to speak only when it is asked. */
const MOST_UNREAD = 4_000_000;
/** A Worker that has not started by now never will. */
const START_MS = 120_000;

/**
 * An engine's memory, as it was before it had a program. A Blob might not outlive the Worker that made it.
 * @type {Partial<Record<Language, Uint8Array>>}
 */
const snapshots = {};

/** One Worker, and the frame that confines it. */
class Sandbox {
  frame = Object.assign(document.createElement("iframe"), { hidden: true, title: "Program runner" });
  channel = new MessageChannel();
  isClosed = false;
  isRenewing = false;
  hasProgram = false;
  /** @type {((message: string) => void) | null} */
  waiting = null;
  /** @type {string[]} */
  inbox = [];
  unread = 0;

  /** @param {Language} language */
  constructor(language) {
    this.language = language;
    /** Empty once the engine is ready, or else the message that says why it is not. */
    this.started = this.start();
    this.started.then((failure) => {
      // A pack that arrived and will not unpack was cut short, or is a network's own page.
      if (failure === ending("unfetched") && this.frame.isConnected) discard(`${language}.bin`);
      if (failure) this.close("stopped");
    });
  }

  /** @returns {Promise<string>} */
  async start() {
    const pack = await fetchPart(`${this.language}.bin`).catch(() => null);
    if (!pack || this.isClosed) return ending("unfetched");
    const inline = inlinePart("frame.js");
    const script = inline ? `<script>${atob(inline)}` : '<script src="code/frame.js">';
    this.frame.setAttribute("sandbox", "allow-scripts");
    this.frame.srcdoc = `<!doctype html>${script}</${"script"}>`;
    this.frame.addEventListener("load", () => this.frame.contentWindow?.postMessage({ pack, snapshot: snapshots[this.language] }, "*", [this.channel.port2]), { once: true });
    this.channel.port1.onmessage = ({ data }) => {
      if (data instanceof Uint8Array && !this.hasProgram) snapshots[this.language] = data;
      else if (typeof data !== "string" || this.unread + data.length > MOST_UNREAD) this.close("crash");
      else if (this.waiting) this.settle(data);
      else {
        this.inbox.push(data);
        this.unread += data.length + 1;
      }
    };
    document.body.append(this.frame);
    return this.next(START_MS, "unstarted");
  }

  /** @param {number} milliseconds @param {string} cause What to report if nothing comes in time. @returns {Promise<string>} */
  async next(milliseconds, cause) {
    const message = this.inbox.shift();
    if (!this.inbox.length) this.unread = 0;
    if (message !== undefined || this.isClosed) return message ?? ending("crash");
    const timer = setTimeout(() => this.close(cause), milliseconds);
    return new Promise((resolve) => {
      this.waiting = (message) => {
        clearTimeout(timer);
        resolve(message);
      };
    });
  }

  /** @param {string} message */
  settle(message) {
    const waiting = this.waiting;
    this.waiting = null;
    waiting?.(message);
  }

  /** Prolog cannot reach its Worker, which may therefore start the next engine, and sooner than a new one. */
  release() {
    if (this.language !== "prolog" || this.isClosed) return this.close("stopped");
    this.channel.port1.postMessage("null");
    this.isRenewing = true;
    this.started = this.next(START_MS, "unstarted").finally(() => (this.isRenewing = false));
    keep(this);
  }

  /** Removing the frame ends its Worker, whatever that is doing. @param {string} cause */
  close(cause) {
    this.isClosed = true;
    this.frame.remove();
    this.channel.port1.close();
    this.settle(ending(cause));
  }
}

/** @param {string} cause */
const ending = (cause) => JSON.stringify({ ending: { cause } });

/** Engines of one language that were started ahead of need, and have run nothing. @type {Sandbox[]} */
let spares = [];
const MOST_SPARES = 2;

/** @param {Sandbox} sandbox */
function keep(sandbox) {
  const all = [...spares, sandbox];
  spares = all.filter(({ language, isClosed }) => language === sandbox.language && !isClosed).slice(0, MOST_SPARES);
  for (const other of all) if (!spares.includes(other)) other.close("stopped");
}

/** @param {Language} language */
function warm(language) {
  if (spares[0]?.language !== language) keep(new Sandbox(language));
}

/** @param {Language} language */
function open(language) {
  const waiting = spares[0]?.language === language ? spares.shift() : undefined;
  // One that has no frame yet may be waiting on a download that has failed or stalled.
  const sandbox = waiting?.frame.isConnected ? waiting : new Sandbox(language);
  if (waiting !== sandbox) waiting?.close("stopped");
  // When programs come back to back, two Workers take turns, so that one is always ready.
  if (sandbox.isRenewing) warm(language);
  return {
    started: () => sandbox.started,
    /** @param {string} message */
    send(message) {
      sandbox.hasProgram = true;
      sandbox.channel.port1.postMessage(message);
    },
    /** @param {number} milliseconds */
    receive: (milliseconds) => sandbox.next(milliseconds, "killed"),
    release: () => sandbox.release(),
    close: () => sandbox.close("stopped"),
  };
}

Object.assign(window, { torchAndArrowRunner: { open, warm, embedded, fetched } });
