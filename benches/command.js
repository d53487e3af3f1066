// The command line, beside bare SWI-Prolog, and on one core and two. It needs Linux's taskset and GNU time.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

import { median, ms } from "./measure.js";

const COMMAND = "target/release/torch-and-arrow";
const FOLDER = "target/command";
const PROGRAM = "tests/programs/local.pl";
const scenario = { rows: 4, cols: 4, wumpus: [1, 2], gold: [0, 3], pits: [[2, 2]] };

/** From start to exit, with the largest process's memory in MB. @param {string} cores @param {string[]} words */
function timed(cores, ...words) {
  const start = performance.now();
  const { status, stderr } = spawnSync("time", ["-f", "%M", "taskset", "-c", cores, ...words], { encoding: "utf8", maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(stderr);
  return { time: performance.now() - start, memory: Math.round(Number(stderr.trim().split("\n").at(-1)) / 1024) };
}

/** Each program differs, so that no mark is reused. @param {number} students @param {number} count @param {string} cores */
function markClass(students, count, cores) {
  rmSync(`${FOLDER}/class`, { recursive: true, force: true });
  mkdirSync(`${FOLDER}/class`);
  for (let index = 0; index < students; index++) writeFileSync(`${FOLDER}/class/s${index}.pl`, `${readFileSync(PROGRAM, "utf8")}student(${index}).`);
  writeFileSync(`${FOLDER}/week.json`, JSON.stringify({ version: 2, id: "w", worksheet: "Search", steps: [{ id: "p", scenario, task: "program", count }] }));
  return timed(cores, COMMAND, "mark", `${FOLDER}/week.json`, `${FOLDER}/class`);
}

/** @param {(what: string, figure: string) => void} report */
export function commandTest(report) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/cave.json`, JSON.stringify(scenario));
  const turns = Array.from({ length: 9 }, () => ({
    ours: timed("0", COMMAND, "test", `${FOLDER}/cave.json`, PROGRAM).time,
    bare: timed("0", "swipl", "-q", "-g", "explore_all", "-t", "halt", PROGRAM, "benches/baselines/grid.pl", "tests/cases/test-caves.pl").time,
  }));
  const [ours, bare] = [median(turns.map((turn) => turn.ours)), median(turns.map((turn) => turn.bare))];
  report("test, 200 caves, one core", `${ms(ours)}, against ${ms(bare)} in bare SWI-Prolog: ${(ours / bare).toFixed(2)} times`);
}

/** @param {(what: string, figure: string) => void} report */
export function commandMark(report) {
  mkdirSync(FOLDER, { recursive: true });
  const [one, two, tenth] = [markClass(300, 200, "0"), markClass(300, 200, "0,1"), markClass(30, 200, "0,1")];
  report("mark, 300 programs", `${ms(one.time)} on one core, ${ms(two.time)} on two: ${(two.time / one.time).toFixed(2)}`);
  report("mark, 30 and 300 on two cores", `${ms(tenth.time)} in ${tenth.memory} MB, and ${(two.time / tenth.time).toFixed(1)} times that in ${two.memory} MB`);
}
