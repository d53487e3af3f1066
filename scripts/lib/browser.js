// What the browser tests and the benchmarks both need of Chromium.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};

/** Runs in the page before it loads, and exposes the size of the program's memory. */
export function watchMemory() {
  const instantiate = WebAssembly.instantiate;
  Object.assign(WebAssembly, {
    /** @param {BufferSource} bytes @param {WebAssembly.Imports} imports */
    async instantiate(bytes, imports) {
      const result = await instantiate(bytes, imports);
      const memory = /** @type {WebAssembly.Memory} */ (result.instance.exports.memory);
      window.wasmBytes = () => memory.buffer.byteLength;
      return result;
    },
  });
}

/** @returns {number} The gzipped bytes of everything in dist/ that a first visit fetches. */
export function firstLoadBytes() {
  const dist = new URL("../../dist/", import.meta.url);
  return readdirSync(dist)
    .filter((name) => name !== "torch-and-arrow.html" && !name.startsWith("."))
    .reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, dist))).length, 0);
}
