// The ways to mark whole lines.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/**
 * Returns a field that gives some lines a class, and the effect that says where those lines start.
 * @param {string} name of the class
 */
function lineClass(name) {
  /** @type {import("@codemirror/state").StateEffectType<number[]>} */
  const set = StateEffect.define();
  const decoration = Decoration.line({ class: name });
  const field = StateField.define({
    create: () => Decoration.none,
    update(marked, transaction) {
      const starts = transaction.effects.find((effect) => effect.is(set))?.value;
      if (!starts) return marked.map(transaction.changes);
      return Decoration.set(starts.map((/** @type {number} */ start) => decoration.range(start)), true);
    },
    provide: (own) => EditorView.decorations.from(own),
  });
  return { set, field };
}

export const markedLines = lineClass("cm-marked");
// The line that a watched program has got to, and those that it never runs.
export const runningLine = lineClass("cm-running");
export const idleLines = lineClass("cm-idle");
