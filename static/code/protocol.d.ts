// What passes between the page and a program's Worker, as JSON. src/course/engine.rs is the other end.

type Language = "prolog" | "python";

interface Job {
  source: string;
  task: "bridge" | "search" | "agent";
  /** With none, the task's own goal is run. */
  goal: string | null;
  solutions: number;
  /** What the page supplies, as Prolog facts and as Python's arguments in JSON. */
  facts: string;
  parameters: string;
  side: number;
  opening: Reply;
  mostActions: number;
  isTraced: boolean;
  seconds: number;
  /** The budget, in the unit of `Ending.effort`. The clock is only for what that cannot see. */
  effort: number;
}

interface Reply {
  /** There are none if the query or shot fails. */
  percepts: string[] | null;
  /** The same action in the same state always gets the same reply. */
  state: number;
  isOver: boolean;
}

interface Happening {
  kind: "print" | "query" | "shoot" | "act" | "answer";
  text?: string;
  value?: string;
  row?: number;
  col?: number;
}

interface Diagnostic {
  severity: "error" | "warning";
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
  ports?: { port: string; depth: number; goal: string; line: number; steps: number; lists: string[] }[];
  ownFacts?: string;
}

type Files = Record<string, Uint8Array<ArrayBuffer>>;

interface EditorState {
  text: string;
  language: Language;
  diagnostics: Diagnostic[];
  /** The first line of the clause to light. */
  line: number | null;
  /** When this changes with the text, the person has replaced it, which they can undo. */
  replacements: number;
  isFinal: boolean;
}
