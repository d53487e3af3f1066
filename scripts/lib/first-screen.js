// first-screen.js BUILD runs the built page in a stand-in for a browser, and writes what its
// components draw into index.html. A visitor sees that while the program downloads.
import { readFileSync, writeFileSync } from "node:fs";

import { Window } from "happy-dom";

const built = process.argv[2];
const SLOT = /<template id="?first-screen"?><\/template>/;

const window = new Window({ url: "https://localhost/", settings: { enableJavaScriptEvaluation: true, suppressInsecureJavaScriptEnvironmentWarning: true } });
Object.assign(window, { Blob, DecompressionStream, Response, WebAssembly, WritableStream, structuredClone, origin: window.location.origin });
// The stand-in's own global fails the bindings' test of what it is.
Object.assign(window, { Window: { [Symbol.hasInstance]: (/** @type {Window} */ value) => value?.document === window.document } });
const started = new Promise((resolve) => window.addEventListener("started", resolve));
window.document.write(readFileSync(`${built}/torch-and-arrow.html`, "utf8"));
await Promise.race([started, new Promise((late) => setTimeout(late, 60_000))]);

const screen = window.document.querySelector("#app > .app");
if (!screen?.querySelector(".door")) throw new Error(`the first screen was not drawn: ${window.happyDOM.virtualConsolePrinter.readAsString()} ${window.document.querySelector("#app")?.textContent}`);
screen.classList.add("early");
for (const input of screen.querySelectorAll("input")) input.setAttribute("value", input.value);
// A strict policy refuses even an empty one.
for (const styled of screen.querySelectorAll("[style]")) styled.removeAttribute("style");

const page = readFileSync(`${built}/index.html`, "utf8");
if (!SLOT.test(page)) throw new Error("index.html has no place for the first screen");
writeFileSync(`${built}/index.html`, page.replace(SLOT, () => screen.outerHTML));
process.exit(0);
