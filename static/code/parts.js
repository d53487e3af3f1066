// The large files that Code needs: beside the page in code/, or inside it if it came as one file.

/** @type {Map<string, Promise<Blob>>} */
const parts = new Map();
/** @type {Map<string, number>} */
const percents = new Map();

/** @param {string} name @returns {string | undefined} Base 64. */
export const inlinePart = (name) => document.getElementById(`code/${name}`)?.textContent ?? undefined;

/** How much of a part has arrived, in percent. @param {string} name */
export const fetched = (name) => percents.get(name) ?? 0;

/** @param {string} name */
export function fetchPart(name) {
  const inline = inlinePart(name);
  const part = parts.get(name) ?? (inline ? decode(inline) : download(name));
  parts.set(name, part);
  // After a failure, the next Run tries again.
  part.then(() => percents.set(name, 100), () => parts.delete(name));
  return part;
}

/** @param {string} name */
async function download(name) {
  // The names stay the same from release to release, so a kept copy must be checked.
  const response = await fetch(`code/${name}`, { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const size = Number(response.headers.get("content-length")) || Infinity;
  const reader = response.body.getReader();
  const chunks = [];
  for (let count = 0, chunk; (chunk = (await reader.read()).value); ) {
    chunks.push(chunk);
    count += chunk.length;
    percents.set(name, Math.min(99, Math.floor((100 * count) / size)));
  }
  return new Blob(chunks);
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
