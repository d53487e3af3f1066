// SWI-Prolog in a Worker. host.pl does the work, and yields to here whenever it needs the page.
import { serve, talk } from "../worker.js";

/**
 * @typedef {{yield?: [string, ...unknown[]], resume: (reply: unknown) => Step}} Step
 * @typedef {object} Swipl
 * @property {{writeFile: (path: string, data: string | Uint8Array) => void, mkdir: (path: string) => void}} FS
 * @property {{call: (goal: string, options?: {async: true}) => Step}} prolog
 */

const PROLOG_FILES = ["host.pl", "diagnostics.pl", "answers.pl", "tracer.pl", "grid.pl"];

/** @param {Files} files @returns {Promise<Swipl>} */
async function startProlog(files) {
  /** @param {number | null} byte */
  const print = (byte) => byte && talk?.print(byte & 255);
  /** @type {Swipl} */
  const swipl = await Reflect.get(globalThis, "SWIPL")({
    arguments: ["-q", "--stack-limit=128m"],
    stdout: print,
    stderr: print,
    printErr() {},
    stdin() {
      if (talk) talk.hasReadInput = true;
      throw new Error("there is no input");
    },
    getPreloadedPackage: () => files["swipl-web.data"].slice().buffer,
    /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} done */
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(files["swipl-web.wasm"], imports).then(({ instance }) => done(instance)),
  });
  swipl.FS.mkdir("/course");
  for (const name of PROLOG_FILES) swipl.FS.writeFile(`/course/${name}`, files[name]);
  swipl.prolog.call("working_directory(_, '/course'), use_module(host, [])");
  return swipl;
}

/**
 * Prolog knows only where a clause begins, but an unknown procedure can be found by its name.
 * @param {string} source @param {number} line @param {string} message
 */
function exactLine(source, line, message) {
  const name = /Unknown procedure: (?:\w+:)?(\w+)/.exec(message)?.[1];
  const ahead = name && line ? source.split("\n").slice(line - 1).findIndex((text) => new RegExp(`^[^%]*\\b${name}\\b`).test(text)) : 0;
  return line + Math.max(ahead, 0) || null;
}

/** @param {unknown[]} parts @param {string} source @returns {Ending} */
function ending(parts, source) {
  const [cause, detail, effort, diagnostics, ports, ownFacts] =
    /** @type {[string, string, number, ["error" | "warning", number, number, string][], [string, number, string, number, number, string[]][], string]} */ (parts);
  return {
    cause,
    detail,
    effort,
    ownFacts,
    diagnostics: diagnostics.map(([severity, line, column, message]) => ({ severity, line: exactLine(source, line, message), column: column || null, message })),
    ports: ports.map(([port, depth, goal, line, steps, lists]) => ({ port, depth, goal, line, steps, lists })),
  };
}

serve(async (files) => {
  // The engine logs each unwind that reaches it, and those are how host.pl stops a program.
  console.log = console.error = () => {};
  const swipl = await startProlog(files);
  return async (talk) => {
    const { source, task, goal, solutions, facts, side, opening, isTraced, seconds, effort } = talk.job;
    /** @type {Ending} */
    let result = { cause: "crash" };
    /** @param {[string, ...unknown[]]} request */
    const respond = async ([kind, ...parts]) => {
      const [first, second] = parts;
      if (kind === "job") return [task, goal ?? "", solutions, facts, side, opening.percepts, Number(isTraced), seconds, effort];
      if (kind === "query" || kind === "shoot" || kind === "act") {
        const { percepts, isOver } = await (kind === "act" ? talk.act(String(first)) : talk.ask({ kind, row: Number(first), col: Number(second) }));
        return isOver ? "over" : (percepts ?? "failed");
      }
      if (kind === "answer") talk.tell({ kind, text: String(first), value: String(second) });
      if (kind === "ending") result = ending(parts, source);
      return 0;
    };
    swipl.FS.writeFile("/course/program.pl", source);
    let step = swipl.prolog.call("host:run_job", { async: true });
    while (step.yield !== undefined) step = step.resume(await respond(step.yield));
    return result;
  };
});
