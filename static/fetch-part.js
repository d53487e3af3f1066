// Where the parts of the WebAssembly program come from: beside this script, or inside the page.

const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src;
const AS_WASM = { headers: { "content-type": "application/wasm" } };

/**
 * A response is compiled while it downloads. That needs the right type, which some course
 * platforms do not send, so it is set here.
 * @param {URL | string} path
 * @returns {Promise<Response>}
 */
async function fetchPart(path) {
  const name = String(path).replace(/.*\//, "");
  const inline = document.getElementById(name)?.textContent;
  if (inline) {
    const text = atob(inline);
    const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")), AS_WASM);
  }
  const response = await window.fetch(new URL(name, folder));
  if (!response.ok) throw new Error(`its program gave HTTP ${response.status}`);
  // Only the host's own response lets the browser keep the compiled code for the next visit.
  const isTyped = response.headers.get("content-type") === "application/wasm";
  return isTyped ? response : new Response(response.body, AS_WASM);
}

export { fetchPart as fetch };
