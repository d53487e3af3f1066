// The page's side of running a program. Each gets a Worker of its own, in a sandboxed frame of its own.
import { discard, embedded, fetched, fetchPart, inlinePart } from "./parts.js";

const LONGEST_MESSAGE = 4_000_000;
/** A Worker that has not started by now never will. */
const START_MS = 120_000;

/** One Worker, and the frame that confines it. */
class Sandbox {
  frame = Object.assign(document.createElement("iframe"), { hidden: true, title: "Program runner" });
  channel = new MessageChannel();
  isClosed = false;
  /** @type {((message: string) => void) | null} */
  waiting = null;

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
    this.frame.addEventListener("load", () => this.frame.contentWindow?.postMessage(pack, "*", [this.channel.port2]), { once: true });
    // The program is not trusted to speak only when it is asked, or to be brief.
    this.channel.port1.onmessage = ({ data }) => {
      const isProper = this.waiting && typeof data === "string" && data.length < LONGEST_MESSAGE;
      if (isProper) this.settle(data);
      else this.close("crash");
    };
    document.body.append(this.frame);
    return this.next(START_MS, "unstarted");
  }

  /** @param {number} milliseconds @param {string} cause What to report if nothing comes in time. @returns {Promise<string>} */
  next(milliseconds, cause) {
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

/** An engine that was started ahead of need, and has run nothing. @type {Sandbox | null} */
let spare = null;

/** @param {Language} language */
function warm(language) {
  if (spare?.language === language) return;
  spare?.close("stopped");
  spare = new Sandbox(language);
}

/** @param {Language} language */
function open(language) {
  const waiting = spare?.language === language ? spare : null;
  if (waiting) spare = null;
  // One that has no frame yet may be waiting on a download that has failed or stalled.
  const sandbox = waiting?.frame.isConnected ? waiting : new Sandbox(language);
  if (waiting !== sandbox) waiting?.close("stopped");
  return {
    started: () => sandbox.started,
    /** @param {string} message @param {number} milliseconds */
    exchange(message, milliseconds) {
      if (sandbox.isClosed) return Promise.resolve(ending("crash"));
      sandbox.channel.port1.postMessage(message);
      return sandbox.next(milliseconds, "killed");
    },
    close: () => sandbox.close("stopped"),
  };
}

Object.assign(window, { torchAndArrowRunner: { open, warm, embedded, fetched } });
