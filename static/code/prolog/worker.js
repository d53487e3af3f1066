// SWI-Prolog in a Worker. host.pl does the work, and yields to here whenever it needs the page.
import { serve, talk, writeFiles } from "../worker.js";

/**
 * @typedef {{yield?: [string, ...unknown[]], resume: (reply: unknown) => Step}} Step
 * @typedef {{FS: Disk, prolog: {call: (goal: string, options?: {async: true}) => Step}}} Swipl
 * @typedef {["error" | "warning", string, number, number, string]} WrittenDiagnostic
 * @typedef {[string, number, string, string, number, number, string[]]} WrittenPort
 */

/** Each engine has its own memory and files, and shares only this. @type {WebAssembly.Module | undefined} */
let code;

/** @param {Files} files @returns {Promise<Swipl>} */
async function startProlog(files) {
  const compiled = (code ??= await WebAssembly.compile(files["swipl-web.wasm"]));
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
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done),
  });
  swipl.FS.mkdirTree("/course");
  writeFiles(swipl.FS, "", files, "host/");
  swipl.prolog.call("use_module('/host/host', []), working_directory(_, '/course')");
  return swipl;
}

/** @param {unknown[]} parts @returns {Ending} */
function ending(parts) {
  const [cause, detail, effort, diagnostics, ports, ownFacts, offers, expansions] =
    /** @type {[string, string, number, WrittenDiagnostic[], WrittenPort[], string, string[], string[]]} */ (parts);
  return {
    cause,
    detail,
    effort,
    ownFacts,
    offers,
    expansions,
    diagnostics: diagnostics.map(([severity, file, line, column, message]) => ({ severity, file: file || null, line: line || null, column: column || null, message })),
    ports: ports.map(([port, depth, goal, file, line, steps, lists]) => ({ port, depth, goal, file: file || null, line, steps, lists })),
  };
}

/** @param {string} kind @param {unknown[]} parts @returns {Happening} */
function happening(kind, [first, second]) {
  if (kind === "query" || kind === "shoot") return { kind, row: Number(first), col: Number(second) };
  if (kind === "answer") return { kind, text: String(first), values: /** @type {string[]} */ (second) };
  return kind === "act" ? { kind, text: String(first).slice(0, 200) } : { kind: "display" };
}

/** @param {Swipl} swipl @param {import("../talk.js").Talk} talk */
async function run(swipl, talk) {
  const { main, task, goal, solutions, facts, side, opening, manner, seconds, effort } = talk.job;
  /** @type {Ending} */
  let result = { cause: "crash" };
  /** @param {[string, ...unknown[]]} request */
  const respond = async ([kind, ...parts]) => {
    if (kind === "job") return [main, task, goal ?? "", solutions, facts, side, opening.percepts ?? 0, manner, seconds, effort];
    if (kind === "ending") return (result = ending(parts)).cause;
    const reply = await talk.report(happening(kind, parts));
    return reply?.isOver ? "over" : (reply?.percepts ?? "failed");
  };
  let step = swipl.prolog.call("host:run_job", { async: true });
  while (step.yield !== undefined) step = step.resume(await respond(step.yield));
  return result;
}

serve(async (files) => {
  // The engine logs each unwind that reaches it, and those are how host.pl stops a program.
  console.log = console.error = () => {};
  const swipl = await startProlog(files);
  return { disk: swipl.FS, run: (talk) => run(swipl, talk) };
});
