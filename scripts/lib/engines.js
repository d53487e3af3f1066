// Trunk's hook for Code: writes the editor, the runner, both engines and all licences to code/ in the build.
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { notices } from "./notices.js";

const SOURCES = "static/code/";
const SWIPL = "node_modules/swipl-wasm/dist/swipl/";
const PYODIDE = "node_modules/pyodide/";
/** The last build, since packing the engines takes seconds. */
const CACHE = "target/code/";

/** @param {string} path */
const text = (path) => readFileSync(path, "utf8");

/** @param {string} entry */
const bundle = (entry) => buildSync({ entryPoints: [SOURCES + entry], bundle: true, minify: true, format: "iife", write: false }).outputFiles[0].text;

/** Fails the build if an engine has changed under us. @param {string} code @param {string} from @param {string} to */
function replaceOnce(code, from, to) {
  if (code.split(from).length !== 2) throw new Error(`expected exactly one ${JSON.stringify(from)}`);
  return code.replace(from, () => to);
}

/**
 * The layout that frame.js unpacks. The engine's files go by their names, and our own by their paths.
 * @param {string} language @param {string[]} scripts @param {string[]} paths
 */
function pack(language, scripts, paths) {
  const ours = readdirSync(SOURCES + language, { recursive: true, encoding: "utf8" }).filter((name) => /\.p[ly]$/.test(name));
  const files = [{ name: "worker.js", bytes: Buffer.from(scripts.join("\n;")) }];
  files.push(...paths.map((path) => ({ name: path.split("/").at(-1) ?? path, bytes: readFileSync(path) })));
  files.push(...ours.map((name) => ({ name: `host/${name.replaceAll("\\", "/")}`, bytes: readFileSync(`${SOURCES}${language}/${name}`) })));
  const lengths = JSON.stringify(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes.length])));
  return gzipSync(Buffer.concat([Buffer.from(`${lengths}\n`), ...files.map(({ bytes }) => bytes)]), { level: 9 });
}

function prolog() {
  // These are Prolog's two ways into JavaScript: :=/2 and js_run_script/1.
  let glue = replaceOnce(text(`${SWIPL}swipl-web.js`), "($0,$1)=>prolog_js_call($0,$1)", "()=>0");
  glue = replaceOnce(glue, "eval(UTF8ToString(ptr))", "");
  return pack("prolog", [glue, bundle("prolog/worker.js")], [`${SWIPL}swipl-web.wasm`, `${SWIPL}swipl-web.data`]);
}

function python() {
  // A module Worker does not start from a blob in a sandbox, so Pyodide becomes a classic script.
  const module = replaceOnce(text(`${PYODIDE}pyodide.asm.mjs`), "export default _createPyodideModule;", "globalThis.createPyodideModule = _createPyodideModule;");
  const scripts = [module.replaceAll("import.meta.url", '"file:///python/"'), text(`${PYODIDE}pyodide.js`), bundle("python/worker.js")];
  const files = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map((name) => PYODIDE + name);
  return pack("python", scripts, files);
}

function editorPackages() {
  const { metafile } = buildSync({ entryPoints: [`${SOURCES}editor.js`], bundle: true, write: false, metafile: true });
  return new Set(Object.keys(metafile.inputs).flatMap((path) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
}

const digest = createHash("sha256");
for (const path of ["package-lock.json", "Cargo.lock", "scripts/lib/engines.js", "scripts/lib/notices.js"]) digest.update(text(path));
for (const name of readdirSync(SOURCES, { recursive: true, encoding: "utf8" }).filter((name) => /\.\w+$/.test(name)).sort()) digest.update(text(SOURCES + name));
const built = `${CACHE}${digest.digest("hex").slice(0, 16)}/`;
if (!existsSync(`${built}NOTICES.txt`)) {
  rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(built, { recursive: true });
  for (const name of ["client.js", "frame.js", "editor.js"]) writeFileSync(built + name, bundle(name));
  writeFileSync(`${built}prolog.bin`, prolog());
  writeFileSync(`${built}python.bin`, python());
  writeFileSync(`${built}NOTICES.txt`, notices(text(`${SOURCES}NOTICES.txt`), ["swipl-wasm", ...editorPackages()]));
}
cpSync(built, `${process.env.TRUNK_STAGING_DIR}/code`, { recursive: true });
