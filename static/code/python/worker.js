// Pyodide in a Worker. host.py loads the program and calls into it.
import { serve, talk, writeFiles } from "../worker.js";

/** @typedef {{step: (message: string, isNewJob: boolean) => string, expansions: () => string}} Host */

/** Python looks for a signal after a fixed number of calls and loops, so its looks count its steps. */
const LOOKS_PER_EFFORT = 200;
let looks = 0;
/** When the program is to be interrupted. */
let limit = { looks: Infinity, time: Infinity };
const excess = () => (looks > limit.looks ? "steps" : performance.now() > limit.time ? "time" : null);

/** @param {Files} files @param {(snapshot: Uint8Array) => void} keep */
async function startPython(files, keep) {
  // Pyodide loads only by address, so its two requests are answered from memory.
  self.fetch = async (address) => new Response(files[String(address).split("/").pop() ?? ""], { headers: { "content-type": "application/wasm" } });
  /** @type {import("pyodide").PyodideAPI} */
  const python = await Reflect.get(globalThis, "loadPyodide")({
    indexURL: "file:///python/",
    packageBaseUrl: "file:///python/",
    createPyodideModule: Reflect.get(globalThis, "createPyodideModule"),
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: "0" },
    ...(files.snapshot ? { _loadSnapshot: files.snapshot } : { _makeSnapshot: true }),
  });
  // Starting takes seconds. Later Workers begin from this one's memory, before it has seen a program.
  if (!files.snapshot) keep(python.makeMemorySnapshot());
  /** @param {Uint8Array} bytes */
  const write = (bytes) => {
    bytes.subarray(0, 200_000).forEach((byte) => talk?.print(byte));
    return bytes.length;
  };
  python.setStdout({ write });
  python.setStderr({ write });
  python.setStdin({
    stdin() {
      if (talk) talk.hasReadInput = true;
      return null;
    },
  });
  // Python looks in this buffer for a signal every so often. A real one would need shared memory.
  const SIGINT = 2;
  const signals = Object.defineProperty({}, 0, { get: () => (looks++, excess() ? SIGINT : 0), set() {} });
  python.setInterruptBuffer(/** @type {Uint8Array} */ (signals));
  /** @type {Disk} */
  const disk = python.FS;
  disk.mkdirTree("/course");
  writeFiles(disk, "", files, "host/");
  /** @type {Host} */
  const host = python.runPython(`
    import os, sys
    os.chdir("/course")
    sys.path.append("/host")
    sys.stdout.reconfigure(line_buffering=True)
    from torch_and_arrow import host
    host`);
  return { disk, host: { step: host.step, expansions: host.expansions } };
}

/** @param {Host} host @param {import("../talk.js").Talk} talk @returns {Promise<Ending>} */
async function run({ step, expansions }, talk) {
  const allowed = { looks: talk.job.effort * LOOKS_PER_EFFORT, time: performance.now() + 1000 * talk.job.seconds };
  looks = 0;
  /** @param {Job | Reply | null} message @returns {{happening: Happening, ending?: undefined} | {ending: Ending}} */
  const advance = (message) => {
    limit = allowed;
    try {
      const result = JSON.parse(step(JSON.stringify(message), message === talk.job));
      return result.ending?.cause === "time" ? { ending: { cause: excess() ?? "halt" } } : result;
    } catch (error) {
      // The interrupt may come again while host.py is reporting the first.
      const cause = excess();
      if (cause) return { ending: { cause } };
      throw error;
    } finally {
      limit = { looks: Infinity, time: Infinity };
    }
  };
  let result = advance(talk.job);
  while (!result.ending) result = advance(await talk.report(result.happening));
  return { ...result.ending, effort: Math.round(looks / LOOKS_PER_EFFORT), expansions: JSON.parse(expansions()) };
}

serve(async (files, keep) => {
  const { disk, host } = await startPython(files, keep);
  return { disk, run: (talk) => run(host, talk) };
});
