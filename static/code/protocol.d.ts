// What passes between the page and a program's Worker, as JSON. src/course/engine.rs is the other end.

type Language = "prolog" | "python";

/** An engine's first message: each file's text, by its name. */
type Sources = Record<string, string>;

interface Job {
  /** The name of the main file. */
  main: string;
  task: "bridge" | "search" | "agent" | "graph";
  /** With none, the task's own goal is run. */
  goal: string | null;
  solutions: number;
  /** What the page supplies, as Prolog facts and as Python's arguments in JSON. */
  facts: string;
  parameters: string;
  side: number;
  opening: Reply;
  /** The answers to a living robot's queries, by row and column. The wumpus's square must first be shot. */
  foreseen: { percepts: (number | null)[][]; wumpus: [number, number] } | null;
  manner: "plain" | "traced" | "debugged";
  /** Its output is sent as it comes. */
  isWatched: boolean;
  seconds: number;
  /** The budget, in the unit of `Ending.effort`. The clock is only for what that cannot see. */
  effort: number;
}

interface Reply {
  /** A bit each, from the lowest: stench, breeze, glitter, bump, scream and the dead wumpus. There are none if the query or shot fails. */
  percepts: number | null;
  /** The same action in the same state always gets the same reply. */
  state: number;
  /** How many more actions may be answered without asking the page. */
  spare: number;
  isOver: boolean;
  score: number;
}

interface Happening {
  kind: "print" | "display" | "simulator" | "query" | "shoot" | "act" | "idle" | "answer";
  text?: string;
  values?: string[];
  row?: number;
  col?: number;
}

interface Diagnostic {
  severity: "error" | "warning";
  /** There is none for the main one. */
  file?: string | null;
  line: number | null;
  column: number | null;
  message: string;
}

interface Ending {
  cause: string;
  detail?: string;
  /** A count of steps, and so the same on any computer. A unit takes about a millisecond. */
  effort?: number;
  diagnostics?: Diagnostic[];
  ports?: { port: string; depth: number; goal: string; file: string | null; line: number; steps: number; lists: string[] }[];
  ownFacts?: string;
  offers?: string[];
  /** The nodes of a graph that it expanded: the first few hundred, and then each that was new. */
  expansions?: string[];
}

type Files = Record<string, Uint8Array<ArrayBuffer>>;

interface Disk {
  writeFile: (path: string, data: string | Uint8Array) => void;
  mkdirTree: (path: string) => void;
}

interface EditorState {
  text: string;
  language: Language;
  /** Which of the program's files the text is. */
  file: string | null;
  diagnostics: Diagnostic[];
  /** The first line of the clause to light. */
  line: number | null;
  /** When this changes with the text, the person has replaced it, which they can undo. */
  replacements: number;
  isFinal: boolean;
}
