// The code editor. The app's side is wasm/internal/platform/browser/editor.go.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, drawSelection, highlightActiveLine, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { idleLines, markedLines, runningLine } from "./lines.js";
import { theme } from "./theme.js";

/** @type {Record<string, () => import("@codemirror/state").Extension>} */
const languages = { c: cpp, cpp, js: javascript, py: python };

export class Editor {
  /**
   * @param {HTMLElement} host
   * @param {(text: string) => void} onEdit
   * @param {() => void} onSubmit
   * @param {(line: number) => void} onLineNumber is called when one is pressed
   */
  constructor(host, onEdit, onSubmit, onLineNumber) {
    // The page's security policy refuses the style element that CodeMirror adds
    // to a document. In a shadow root it uses a constructed style sheet instead.
    const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
    this.label = new Compartment();
    this.extensions = [
      keymap.of([{ key: "Mod-Enter", run: () => (onSubmit(), true) }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.updateListener.of((update) => update.docChanged && onEdit(update.state.doc.toString())),
      // A dropped file is the app's to open.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      lineNumbers({ domEventHandlers: { click: (view, line) => (onLineNumber(view.state.doc.lineAt(line.from).number), true) } }),
      [highlightActiveLine(), highlightActiveLineGutter(), highlightSpecialChars(), drawSelection(), theme],
      [markedLines.field, runningLine.field, idleLines.field],
      [history(), indentOnInput(), indentUnit.of("    "), bracketMatching(), closeBrackets()],
    ];
    this.view = new EditorView({ root, parent: root });
    // Outside the shadow root these would look like the board's shortcuts.
    for (const type of ["keydown", "keyup", "paste", "copy", "cut"]) root.addEventListener(type, (event) => event.stopPropagation());
  }

  /**
   * Replaces the text, and forgets the undo history.
   * @param {string} text
   * @param {string} language
   */
  open(text, language) {
    const label = this.label.of(this.label.get(this.view.state) ?? []);
    this.view.setState(EditorState.create({ doc: text, extensions: [this.extensions, languages[language](), label] }));
  }

  /** @param {string} label for screen readers */
  setLabel(label) {
    this.view.dispatch({ effects: this.label.reconfigure(EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" })) });
  }

  /** @param {{line: number, message: string}[]} marks */
  mark(marks) {
    const diagnostics = marks.map(({ line, message }) => {
      const { from, to, text } = this.line(line);
      return { from: from + text.length - text.trimStart().length, to, message, severity: /** @type {const} */ ("error") };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics), { effects: markedLines.set.of(marks.map(({ line }) => this.line(line).from)) });
    if (marks.length > 0) this.view.dispatch({ effects: EditorView.scrollIntoView(diagnostics[0].from, { y: "center" }) });
  }

  /**
   * Keeps the line in view without scrolling the page, where the board may be what is being looked at.
   * @param {number} line or 0 for none
   */
  showRunning(line) {
    const { from } = this.line(line);
    this.view.dispatch({ effects: runningLine.set.of(line > 0 ? [from] : []) });
    if (line === 0 || this.view.hasFocus) return;
    const { scrollDOM: scroller } = this.view;
    const { top, height } = this.view.lineBlockAt(from);
    if (top < scroller.scrollTop || top + 2 * height > scroller.scrollTop + scroller.clientHeight) scroller.scrollTop = top - scroller.clientHeight / 2;
  }

  /** @param {number[]} lines */
  dim(lines) {
    this.view.dispatch({ effects: idleLines.set.of(lines.map((line) => this.line(line).from)) });
  }

  /** @param {number} line */
  goTo(line) {
    const { to } = this.line(line);
    this.view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
    this.view.focus();
  }

  /** @param {number} number from 1 */
  line(number) {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }
}
