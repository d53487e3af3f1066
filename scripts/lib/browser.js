// What the browser tests and the benchmarks both need of Chromium.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};

/** Runs in the page before it loads, and exposes the size of the program's memory. */
export function watchMemory() {
  for (const name of /** @type {const} */ (["instantiate", "instantiateStreaming"])) {
    const original = WebAssembly[name];
    /** @param {unknown[]} parameters */
    const watched = async (...parameters) => {
      const result = await Reflect.apply(original, WebAssembly, parameters);
      const { memory } = result.instance.exports;
      // Later parts share the first one's.
      if (memory) window.wasmBytes = () => memory.buffer.byteLength;
      return result;
    };
    Object.assign(WebAssembly, { [name]: watched });
  }
}

/**
 * @param {string} folder A build, from the project's root.
 * @returns {{first: number, later: number}} The gzipped bytes that the page needs to start, and that it then fetches ahead.
 */
export function downloadBytes(folder = "dist/") {
  const dist = new URL(`../../${folder}`, import.meta.url);
  const bytes = { first: 0, later: 0 };
  for (const path of readdirSync(dist, { recursive: true, encoding: "utf8" })) {
    if (!/\.(css|html|js|wasm)$/.test(path) || /^(code\/|torch-and-arrow\.html|\.)/.test(path)) continue;
    bytes[/\/(split|chunk)_/.test(path) ? "later" : "first"] += gzipSync(readFileSync(new URL(path, dist))).length;
  }
  return bytes;
}
