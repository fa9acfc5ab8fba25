// The code editor.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @type {Record<string, typeof cpp>} */
const SYNTAX = { python, javascript, c: cpp, cpp };

export class Editor {
  #view;
  #extensions;

  /**
   * @param {HTMLElement} parent
   * @param {(text: string) => void} onChange
   * @param {() => void} onSubmit
   */
  constructor(parent, onChange, onSubmit) {
    const submit = () => {
      onSubmit();
      return true;
    };
    this.#view = new EditorView({ parent });
    this.#extensions = [
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": "Your program", "aria-describedby": "editor-keys" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange(this.text)),
      // The view opens a dropped file whole. The editor would paste it where it fell.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ];
  }

  /**
   * @param {string} language
   * @param {string} text
   */
  open(language, text) {
    this.#view.setState(EditorState.create({ doc: text, extensions: [this.#extensions, SYNTAX[language]()] }));
  }

  /** @returns {string} */
  get text() {
    return this.#view.state.doc.toString();
  }

  /** @param {string} text replaces the draft, as a step that can be undone */
  set text(text) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text } });
  }

  /** @returns {boolean} */
  get hasFocus() {
    return this.#view.dom.contains(document.activeElement);
  }

  /** @param {number} number counted from 1 */
  selectLine(number) {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.min(Math.max(number, 1), doc.lines));
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.#view.focus();
  }
}
