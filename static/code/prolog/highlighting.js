// Prolog coloured token by token. Errors come from the engine, so nothing here needs to parse.
import { StreamLanguage } from "@codemirror/language";
import { tags } from "@lezer/highlight";

/** @type {[RegExp, string | null][]} */
const TOKENS = [
  [/^%.*/, "comment"],
  [/^(0'\\?.|\d+(\.\d+)?([eE][+-]?\d+)?)/, "number"],
  [/^(['"`])(\\.|(?!\1).)*\1?/, "string"],
  [/^[\p{Lu}_][\p{L}\d_]*/u, "logical"],
  [/^((is|mod|rem|dynamic|table)\b|:-|-->|\*?->|\\\+|[!;])/, "keyword"],
  [/^\p{L}[\p{L}\d_]*/u, "atom"],
];

export const prologLanguage = StreamLanguage.define({
  name: "prolog",
  languageData: { commentTokens: { line: "%" } },
  tokenTable: { logical: tags.special(tags.variableName), head: tags.function(tags.definition(tags.variableName)) },
  startState: () => ({ isInComment: false }),
  token(stream, state) {
    if (state.isInComment || stream.match("/*")) {
      state.isInComment = !stream.match(/^.*?\*\//);
      if (state.isInComment) stream.skipToEnd();
      return "comment";
    }
    const isAtMargin = stream.sol();
    const kind = TOKENS.find(([pattern]) => stream.match(pattern))?.[1] ?? null;
    if (!kind) stream.next();
    return kind === "atom" && isAtMargin ? "head" : kind;
  },
});
