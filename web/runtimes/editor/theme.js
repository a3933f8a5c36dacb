// How the editor looks. The colours are the page's variables, so it follows the page's theme.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export const theme = [
  EditorView.theme({
    "&": { height: "100%", color: "var(--ink)", backgroundColor: "var(--surface)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
    ".cm-content": { padding: "8px 0" },
    ".cm-gutters": { color: "var(--muted)", backgroundColor: "var(--surface)", border: "none" },
    ".cm-lineNumbers .cm-gutterElement": { minWidth: "40px", padding: "0 10px 0 8px" },
    ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "transparent" },
    "&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter": { backgroundColor: "var(--code-line)" },
    ".cm-cursor": { borderLeft: "2px solid var(--accent)" },
    ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: "var(--code-selection)" },
    "&.cm-focused .cm-matchingBracket": { backgroundColor: "var(--code-selection)" },
    ".cm-line.cm-marked, &.cm-focused .cm-line.cm-marked": { backgroundColor: "var(--wrong-soft)", boxShadow: "inset 3px 0 var(--wrong)" },
    ".cm-line.cm-running, &.cm-focused .cm-line.cm-running": { backgroundColor: "var(--code-selection)", boxShadow: "inset 3px 0 var(--accent)" },
    ".cm-idle": { opacity: "0.45" },
    "&:has(.cm-running) .cm-lineNumbers .cm-gutterElement": { cursor: "pointer" },
    ".cm-tooltip": { color: "var(--ink)", backgroundColor: "var(--surface)", border: "1px solid var(--line)", maxWidth: "480px" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.processingInstruction], color: "var(--hue5)" },
      { tag: [tags.typeName, tags.className, tags.function(tags.variableName), tags.function(tags.propertyName)], color: "var(--hue0)" },
      { tag: [tags.string, tags.character, tags.regexp, tags.escape], color: "var(--hue2)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--hue1)" },
      { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
    ]),
  ),
];
