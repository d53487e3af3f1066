// CodeMirror, in a shadow root, where a strict policy lets it have its styles.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorSelection, EditorState as State } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import { prologLanguage } from "./prolog/highlighting.js";

// The colours are the page's own variables, which reach into a shadow root.
const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
  { tag: [tags.keyword, tags.operatorKeyword, tags.bool, tags.null], color: "var(--accent)" },
  { tag: [tags.string, tags.number], color: "var(--good)" },
  { tag: tags.special(tags.variableName), color: "var(--focus)" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], fontWeight: "700" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)", fontSize: "0.84rem" },
  "&.cm-focused": { outline: "2px solid var(--focus)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5", scrollbarWidth: "thin" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "var(--paper)", color: "var(--soft)" },
  ".cm-tooltip": { border: "1px solid var(--edge)", background: "var(--paper)", maxWidth: "30rem" },
  ".lit": { background: "var(--tint)", boxShadow: "inset 3px 0 var(--accent)" },
});

/** @param {import("@codemirror/state").Text} text @param {Diagnostic} diagnostic */
function mark(text, { severity, line, column, message }) {
  const { from, to } = text.line(Math.min(line ?? 1, text.lines));
  const start = Math.max(from, Math.min(from + (column ?? 1) - 1, to - 1));
  return { severity, message, from: start, to };
}

/** The lines from `first` to the full stop that ends its clause. @param {import("@codemirror/state").Text} text @param {number | null} first */
function clause(text, first) {
  const lines = [];
  for (let number = first ?? Infinity; number <= text.lines; number++) {
    lines.push(Decoration.line({ class: "lit" }).range(text.line(number).from));
    if (/^[^%]*\.\s*(%.*)?$/.test(text.line(number).text)) break;
  }
  return lines;
}

/** @param {HTMLElement} host @param {(text: string) => void} onEdit @param {() => void} onRun */
function mount(host, onEdit, onRun) {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  const [syntax, light, past, lock] = Array.from({ length: 4 }, () => new Compartment());
  /** @type {Partial<EditorState>} */
  let shown = {};
  /** Each file keeps its own history. @type {Map<string | null | undefined, {state: State, shown: Partial<EditorState>}>} */
  const others = new Map();
  let isShowing = false;
  const run = () => (onRun(), true);
  const view = new EditorView({
    root,
    parent: root,
    extensions: [
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      [past.of([]), lock.of([]), lineNumbers(), lintGutter(), bracketMatching(), indentOnInput(), indentUnit.of("    ")],
      [theme, EditorView.lineWrapping, syntaxHighlighting(colours), syntax.of([]), light.of([])],
      EditorView.contentAttributes.of({ "aria-label": "Your program", "aria-description": "Press Escape and then Tab to leave.", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && !isShowing && onEdit(state.doc.toString())),
    ],
  });
  return {
    /** @param {string} json An EditorState. */
    show(json) {
      /** @type {EditorState} */
      const next = JSON.parse(json);
      isShowing = true;
      if (next.file !== shown.file) {
        others.set(shown.file, { state: view.state, shown });
        const earlier = others.get(next.file);
        if (earlier?.shown.replacements === next.replacements) {
          view.setState(earlier.state);
          shown = earlier.shown;
        }
      }
      const isOtherText = next.text !== view.state.doc.toString();
      const isReplaced = next.replacements !== shown.replacements;
      if (isOtherText) {
        const cursor = isReplaced || next.file !== shown.file ? 0 : Math.min(view.state.selection.main.head, view.state.toText(next.text).length);
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: next.text }, selection: EditorSelection.cursor(cursor) });
      }
      // Undo must not lead into another program, or take back what another tab has written.
      if (next.language !== shown.language || next.file !== shown.file || (isOtherText && !isReplaced)) {
        for (const extension of [[], history()]) view.dispatch({ effects: past.reconfigure(extension) });
      }
      if (next.isFinal !== shown.isFinal) view.dispatch({ effects: lock.reconfigure(State.readOnly.of(next.isFinal)) });
      const text = view.state.doc;
      if (next.language !== shown.language) view.dispatch({ effects: syntax.reconfigure(next.language === "python" ? pythonLanguage : prologLanguage) });
      if (JSON.stringify(next.diagnostics) !== JSON.stringify(shown.diagnostics)) {
        const marks = next.diagnostics.filter(({ line }) => line).map((diagnostic) => mark(text, diagnostic));
        view.dispatch(setDiagnostics(view.state, marks));
        reveal(view, marks.find(({ severity }) => severity === "error")?.from);
      }
      if (next.line !== shown.line) {
        const lines = clause(text, next.line);
        view.dispatch({ effects: light.reconfigure(EditorView.decorations.of(Decoration.set(lines))) });
        reveal(view, lines[0]?.from);
      }
      [shown, isShowing] = [next, false];
    },
    destroy: () => view.destroy(),
  };
}

/** Scrolls the editor alone, where CodeMirror's own way would scroll a host page too. @param {EditorView} view @param {number | undefined} position */
function reveal(view, position) {
  if (position === undefined) return;
  const [{ top }, { scrollTop, clientHeight }] = [view.lineBlockAt(position), view.scrollDOM];
  if (top < scrollTop || top > scrollTop + 0.75 * clientHeight) view.scrollDOM.scrollTop = top - clientHeight / 4;
}

Object.assign(window, { torchAndArrowEditor: { mount } });
