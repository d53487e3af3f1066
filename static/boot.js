// Starts the WebAssembly program. The build bundles this with the bindings that it generates.
import start from "bindings";

import { fetch as fetchPart } from "./fetch-part.js";

/** @param {Response} response */
async function showProgress(response) {
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("download"));
  let bytes = 0;
  const write = (/** @type {Uint8Array} */ chunk) => void (bar.value = (bytes += chunk.length) / FIRST_PART_BYTES);
  // A failure is explained by whoever reads the response itself.
  await response.body?.pipeTo(new WritableStream({ write })).catch(() => {});
}

/** @param {unknown} cause */
function explainFailure(cause) {
  document.querySelectorAll(".early, #download").forEach((waiting) => waiting.remove());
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
  const mayNotFetch = origin === "null" && !document.getElementById("boot");
  if (mayNotFetch) return "From disk or in a sandboxed frame, use torch-and-arrow.html.";
  return "It may not have arrived whole. Check the connection, and reload.";
}

// The link differs from the address by its fragment at most, so following it would not reload.
document.getElementById("crash-link")?.addEventListener("click", () => {
  setTimeout(() => location.reload());
});

fetchPart("main_bg.wasm")
  .then((response) => {
    void showProgress(response.clone());
    return start({ module_or_path: response });
  })
  .then(() => dispatchEvent(new Event("started")), explainFailure);
