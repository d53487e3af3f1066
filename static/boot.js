// Starts the WebAssembly program, from beside the page or from inside it.
"use strict";

/**
 * A response is compiled while it downloads. That needs the right type, which some course
 * platforms do not send, so it is set here.
 * @returns {Promise<Response>}
 */
async function program() {
  const asWasm = { headers: { "content-type": "application/wasm" } };
  const inline = document.getElementById("wasm")?.textContent;
  if (inline) {
    const packed = Uint8Array.from(atob(inline), (character) => character.charCodeAt(0));
    return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")), asWasm);
  }
  const response = await fetch(document.currentScript?.dataset.wasm ?? "");
  if (!response.ok) throw new Error(`its program gave HTTP ${response.status}`);
  // Only the host's own response lets the browser keep the compiled code for the next visit.
  const isTyped = response.headers.get("content-type") === "application/wasm";
  return isTyped ? response : new Response(response.body, asWasm);
}

/** @param {unknown} cause */
function explainFailure(cause) {
  const notice = document.getElementById("loading");
  notice?.setAttribute("role", "alert");
  if (typeof WebAssembly !== "object") {
    notice?.replaceChildren("This page needs WebAssembly, which this browser lacks or has switched off.");
    return;
  }
  notice?.replaceChildren(`The page could not start (${String(cause)}). ${remedy(String(cause))}`);
}

/** @param {string} cause */
function remedy(cause) {
  if (/Content.Security.Policy|CSP/i.test(cause)) return "This site's Content Security Policy must allow 'wasm-unsafe-eval'.";
  const mayNotFetch = origin === "null" && !document.getElementById("wasm");
  if (mayNotFetch) return "From disk or in a sandboxed frame, use torch-and-arrow.html.";
  return "It may not have arrived whole. Check the connection, and reload.";
}

// The link differs from the address by its fragment at most, so following it would not reload.
document.getElementById("crash-link")?.addEventListener("click", () => {
  setTimeout(() => location.reload());
});

program()
  .then((response) => wasm_bindgen({ module_or_path: response }))
  .catch(explainFailure);
