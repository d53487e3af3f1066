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
      window.wasmBytes = () => memory.buffer.byteLength;
      return result;
    };
    Object.assign(WebAssembly, { [name]: watched });
  }
}

/**
 * @param {string} folder A build, from the project's root.
 * @returns {number} The gzipped bytes of everything in it that a first visit fetches.
 */
export function firstLoadBytes(folder = "dist/") {
  const dist = new URL(`../../${folder}`, import.meta.url);
  return readdirSync(dist)
    .filter((name) => name !== "torch-and-arrow.html" && name !== "code" && !name.startsWith("."))
    .reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, dist))).length, 0);
}
