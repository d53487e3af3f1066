// Runs in <iframe sandbox="allow-scripts">, which has no origin and so no page or storage to reach.
// It unpacks an engine, forbids itself the network, and starts a Worker, which inherits that policy.
//
// Python can reach its Worker, so its cave stays in the page, which answers one action at a time, and each
// program gets a new Worker. Prolog's two calls into JavaScript are cut out by the build. So its Worker is
// told what each square feels like, and starts a new engine, with its own memory and files, for each program.

const POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'; worker-src blob:";

/**
 * A pack is gzip of: a line of JSON with each file's length, and then the files.
 * @param {Blob} pack @returns {Promise<Files>}
 */
async function unpack(pack) {
  const stream = pack.stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  /** @type {Record<string, number>} */
  const lengths = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, bytes.subarray(end, (end += length))]));
}

/** @param {MessageEvent<{pack: Blob, snapshot?: Uint8Array<ArrayBuffer>}>} event */
async function start({ source, data, ports: [port] }) {
  if (source !== parent || origin !== "null") return;
  removeEventListener("message", start);
  document.head.append(Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content: POLICY }));
  /** @param {string} cause */
  const fail = (cause) => port.postMessage(JSON.stringify({ ending: { cause } }));
  const files = await unpack(data.pack).catch(() => fail("unfetched"));
  if (!files) return;
  if (data.snapshot) files.snapshot = data.snapshot;
  try {
    // Only a classic Worker from a blob both starts in a sandbox and inherits its policy.
    const worker = new Worker(URL.createObjectURL(new Blob([files["worker.js"]], { type: "text/javascript" })));
    worker.onerror = () => fail("forbidden");
    // The Worker is given the port only once it is known to run.
    worker.onmessage = () => {
      worker.onmessage = worker.onerror = null;
      worker.postMessage(files, [port, files["worker.js"].buffer]);
    };
  } catch {
    fail("forbidden");
  }
}

addEventListener("message", start);
export {};
