// Pyodide in a Worker. host.py loads the program and calls into it.
import { serve, talk } from "../worker.js";

/** When the program is to be interrupted. */
let deadline = Infinity;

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
  const signals = Object.defineProperty({}, 0, { get: () => (performance.now() > deadline ? SIGINT : 0), set() {} });
  python.setInterruptBuffer(/** @type {Uint8Array} */ (signals));
  python.runPython(new TextDecoder().decode(files["host.py"]));
  return python.globals.get("call");
}

serve(async (files) => {
  const callPython = await startPython(files);
  return async (talk) => {
    const { source, task, goal, parameters, opening, seconds, effort: mostEffort } = talk.job;
    let effort = 0;
    /** @template T @param {string} method @param {string} argument @returns {{value?: T, ending?: Ending}} */
    const call = (method, argument) => {
      const start = performance.now();
      deadline = start + Math.min(1000 * seconds, mostEffort ?? Infinity) - effort;
      try {
        return JSON.parse(callPython(method, argument));
      } catch (error) {
        // The interrupt may come again while host.py is reporting the first.
        if (performance.now() > deadline) return { ending: { cause: "time" } };
        throw error;
      } finally {
        deadline = Infinity;
        effort += performance.now() - start;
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
    if (loaded.ending) return loaded.ending.cause === "error" ? { ...loaded.ending, cause: "unloaded" } : loaded.ending;
    const ending = (task === "agent" && !goal ? await drive() : answer()) ?? { cause: "exhausted" };
    return { ...ending, effort: Math.round(effort), diagnostics: [...(loaded.value ?? []), ...(ending.diagnostics ?? [])] };
  };
});
