// Pyodide in a Worker. host.py loads the program and calls into it.
import { serve, talk } from "../worker.js";

/** Python looks for a signal after a fixed number of calls and loops, so its looks count its steps. */
const LOOKS_PER_EFFORT = 200;
let looks = 0;
/** When the program is to be interrupted. */
let limit = { looks: Infinity, time: Infinity };
const excess = () => (looks > limit.looks ? "steps" : performance.now() > limit.time ? "time" : null);

/** @param {Files} files @returns {Promise<(method: string, argument: string) => string>} */
async function startPython(files) {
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
  });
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
  python.runPython(new TextDecoder().decode(files["host.py"]));
  return python.globals.get("call");
}

serve(async (files) => {
  const callPython = await startPython(files);
  return async (talk) => {
    const { source, task, goal, parameters, opening, seconds, effort } = talk.job;
    const allowed = { looks: effort * LOOKS_PER_EFFORT, time: performance.now() + 1000 * seconds };
    const spent = () => Math.round(looks / LOOKS_PER_EFFORT);
    looks = 0;
    /** @template T @param {string} method @param {string} argument @returns {{value?: T, ending?: Ending}} */
    const call = (method, argument) => {
      limit = allowed;
      try {
        const result = JSON.parse(callPython(method, argument));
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
    const drive = async () => {
      let { ending } = call("start_agent", parameters);
      for (let reply = opening; !ending && !reply.isOver; ) {
        const acted = call("act", String(reply.percepts));
        ending = acted.ending;
        if (!ending) reply = await talk.act(String(acted.value));
      }
      return ending;
    };
    const answer = () => {
      /** @type {{value?: [string, string] | null, ending?: Ending}} */
      const { value, ending } = goal ? call("evaluate", goal) : call("solve", parameters);
      if (value) talk.tell({ kind: "answer", text: value[0], value: value[1] });
      return ending;
    };
    /** @type {{value?: Diagnostic[], ending?: Ending}} */
    const loaded = call("load", source);
    if (loaded.ending) return { ...loaded.ending, cause: loaded.ending.cause === "error" ? "unloaded" : loaded.ending.cause, effort: spent() };
    const ending = (task === "agent" && !goal ? await drive() : answer()) ?? { cause: "exhausted" };
    return { ...ending, effort: spent(), diagnostics: [...(loaded.value ?? []), ...(ending.diagnostics ?? [])] };
  };
});
