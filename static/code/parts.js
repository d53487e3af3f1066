// The large files that Code needs: beside the page in code/, or inside it if it came as one file.

/** A download that has been silent this long is begun again by the next Run, and later given up. */
const QUIET_MS = 3_000;
const DEAD_MS = 30_000;

class Part {
  percent = 0;
  heard = performance.now();
  stopper = new AbortController();

  /** @param {string} name */
  constructor(name) {
    const inline = inlinePart(name);
    this.blob = inline ? decode(inline) : this.download(name);
    this.blob.then(() => (this.percent = 100), () => this.stopper.abort());
  }

  isSound() {
    return !this.stopper.signal.aborted && (this.percent === 100 || performance.now() - this.heard < QUIET_MS);
  }

  /** @param {string} name */
  async download(name) {
    const watch = setInterval(() => performance.now() - this.heard > DEAD_MS && this.stopper.abort(), 1_000);
    try {
      // The names stay the same from release to release, so a kept copy must be checked.
      const response = await fetch(`code/${name}`, { cache: "no-cache", signal: this.stopper.signal });
      if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
      const size = Number(response.headers.get("content-length")) || Infinity;
      const reader = response.body.getReader();
      const chunks = [];
      for (let count = 0, chunk; (chunk = (await reader.read()).value); ) {
        chunks.push(chunk);
        count += chunk.length;
        this.heard = performance.now();
        this.percent = Math.min(99, Math.floor((100 * count) / size));
      }
      return new Blob(chunks);
    } finally {
      clearInterval(watch);
    }
  }
}

/** @type {Map<string, Part>} */
const parts = new Map();

/** @param {string} name @returns {string | undefined} Base 64. */
export const inlinePart = (name) => document.getElementById(`code/${name}`)?.textContent ?? undefined;

/** How much of a part has arrived, in percent. @param {string} name */
export const fetched = (name) => parts.get(name)?.percent ?? 0;

/** So that it is fetched afresh. @param {string} name */
export const discard = (name) => parts.get(name)?.stopper.abort();

/** @param {string} name */
export function fetchPart(name) {
  let part = parts.get(name);
  if (!part?.isSound()) parts.set(name, (part = new Part(name)));
  return part.blob;
}

/** A piece at a time, so that the page can paint between them. @param {string} base64 */
async function decode(base64) {
  const PIECE = 1 << 19;
  const chunks = [];
  for (let start = 0; start < base64.length; start += PIECE) {
    const text = atob(base64.slice(start, start + PIECE));
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    chunks.push(bytes);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return new Blob(chunks);
}

/** The element that carries a part inside the one file. @param {string} name */
export async function embedded(name) {
  const [part, reader] = [await fetchPart(name), new FileReader()];
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(part);
  });
  const base64 = String(reader.result).split(",")[1];
  return `<script id="code/${name}" type="application/octet-stream">${base64}</${"script"}>`;
}
