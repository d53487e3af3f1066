// Starts the WebAssembly program, from beside the page or from inside it.
"use strict";

/** @returns {Promise<ArrayBuffer>} */
async function program() {
  const inline = document.getElementById("wasm")?.textContent;
  if (inline) {
    const packed = Uint8Array.from(atob(inline), (character) => character.charCodeAt(0));
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked).arrayBuffer();
  }
  // Plain bytes, because some course platforms serve wasm with the wrong type.
  const response = await fetch(document.currentScript?.dataset.wasm ?? "");
  if (!response.ok) throw new Error(`its program gave HTTP ${response.status}`);
  return response.arrayBuffer();
}

/** @param {unknown} cause */
function explainFailure(cause) {
  const notice = document.getElementById("loading");
  notice?.setAttribute("role", "alert");
  notice?.replaceChildren(
    `The page could not start (${String(cause)}). From disk or in a sandboxed frame, use ` +
      "torch-and-arrow.html. A Content Security Policy must allow 'wasm-unsafe-eval'.",
  );
}

// The link differs from the address by its fragment at most, so following it would not reload.
document.getElementById("crash-link")?.addEventListener("click", () => {
  setTimeout(() => location.reload());
});

program()
  .then((bytes) => wasm_bindgen({ module_or_path: bytes }))
  .catch(explainFailure);
