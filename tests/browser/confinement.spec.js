// A link can carry a stranger's program. The servers here are the tests' own, on loopback.
import { createServer } from "node:http";

import { cave, expect, test as base, zurg } from "./fixtures.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  bystander: async ({}, use) => {
    const server = createServer((_, response) => response.end());
    const bystander = { connections: 0 };
    server.on("connection", () => bystander.connections++);
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    await use(Object.assign(bystander, { port: server.address().port, address: `http://127.0.0.1:${server.address().port}/` }));
    server.close().closeAllConnections();
  },
});

for (const [language, source, status, words] of [
  ["prolog", "moves(M) :- moves(M).", "budget", "Look for a loop|out of time"],
  ["prolog", "l :- l.\nmoves(_) :- repeat, catch(l, _, true), fail.", "budget", "Look for a loop|out of time"],
  ["prolog", "moves(M) :- moves([M]), true, atom(M).", "budget", "out of stack"],
  ["prolog", "moves(_) :- repeat, write(flood), fail.", "budget", "Look for a loop|out of time"],
  ["prolog", "moves(_) :- grow(a).\ngrow(A) :- atom_concat(A, A, B), grow(B).", "budget", "memory"],
  ["prolog", "moves(_) :- halt.", "error", "halt"],
  ["prolog", "moves(M) :- read(M).", "error", "read input"],
  ["python", "def solve(*_):\n  while True:\n    try:\n      while True: print('flood')\n    except BaseException: pass", "budget", "Look for a loop|out of time"],
  ["python", "def solve(*a): return solve(*a)", "budget", "out of stack"],
  ["python", "def solve(*_): return bytearray(10**9)", "budget", "memory"],
  ["python", "import sys\nsys.exit()", "error", "exit"],
  ["python", "def solve(*_): return input()", "error", "read input"],
]) {
  test(`${JSON.stringify(source)} ends in a plain message`, async ({ app, page }) => {
    const run = await app.call("run", zurg, { language, source });
    expect([run.status, run.check.ok]).toEqual([status, false]);
    expect(run.check.message).toMatch(new RegExp(words));
    expect(run.output.length).toBeLessThan(101_000);
    await expect(page.locator("iframe")).toHaveCount(0);
  });
}

test("Prolog reaches neither JavaScript, nor a server, nor the cave", async ({ app, page, bystander }) => {
  await page.evaluate(() => localStorage.setItem("mark", "kept"));
  // Only the last may succeed. That it does shows that the goal was read, and the others tried.
  const goal = `catch(use_module(library(wasm)), _, true), member(Way-G, [
    fetch-(':='(X, fetch("${bystander.address}")), nonvar(X)), storage-(':='(X, localStorage.getItem("mark")), nonvar(X)),
    script-(js_run_script("fetch('${bystander.address}')"), fail), consult-consult('${bystander.address}a.pl'),
    cave-(current_module(M), current_predicate(M:gold/1)), control-true ]), catch(G, _, fail)`;
  const { status, answers } = await app.call("run", cave, { language: "prolog", source: "", goal, solutions: 10 });
  expect([status, answers]).toEqual(["ok", [expect.stringContaining("Way = control")]]);
  expect(bystander.connections).toBe(0);
});

test("Python, even with the Worker's own globals in hand, reaches no server and no storage", async ({ app, problems, bystander }) => {
  const source = `
import js, socket, pyodide_js
from pyodide.code import run_js
def attempt(work):
    try:
        work()
        return "done"
    except BaseException:
        return "refused"
results = [attempt(work) for work in [
    lambda: js.fetch("${bystander.address}"),
    lambda: js.localStorage,
    lambda: run_js("fetch('${bystander.address}')"),
    lambda: pyodide_js.runPython.constructor("return globalThis")(),
]]
attempt(lambda: socket.create_connection(("127.0.0.1", ${bystander.port}), 1))
attempt(lambda: pyodide_js.loadPackage("${bystander.address}a-1-py3-none-any.whl"))`;
  const { answers } = await app.call("run", zurg, { language: "python", source, goal: "set(results)" });
  expect([answers, bystander.connections]).toEqual([["{'refused'}"], 0]);
  // The browser logs what its policy refused.
  problems.splice(0, problems.length, ...problems.filter((problem) => !/Content Security Policy|^ws:/.test(problem)));
});

test("a Worker in the sandbox has no origin, no storage and no network", async ({ app, page, problems, bystander }) => {
  const [worker] = await Promise.all([page.waitForEvent("worker"), app.call("load", zurg, { mode: "code" }).then(() => app.field("Your program").focus())]);
  const reached = await worker.evaluate(async (address) => {
    const tries = [() => fetch(address, { mode: "no-cors" }), () => self.importScripts(address), () => indexedDB.open("a"), () => caches.open("a")];
    const results = await Promise.allSettled(tries.map(async (attempt) => attempt()));
    return [origin, ...results.map(({ status }) => status)];
  }, bystander.address);
  expect([reached, bystander.connections]).toEqual([["null", "rejected", "rejected", "rejected", "rejected"], 0]);
  problems.splice(0, problems.length, ...problems.filter((problem) => !/Content Security Policy/.test(problem)));
});

test("what a program prints or throws stays text", async ({ app, page }) => {
  const source = "moves(_) :- write('<img src=x id=printed>'), throw('<b id=thrown>').";
  await app.call("load", zurg, { mode: "code", program: { language: "prolog", source } });
  await app.press("Run");
  await expect(page.getByRole("log")).toContainText("<img src=x id=printed>");
  await expect(page.locator("#printed, #thrown")).toHaveCount(0);
});
