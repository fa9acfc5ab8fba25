// Other boards: from a family, from the shortcuts that fail, or pasted.
import { byId, complain } from "../dom.js";
import { Engine, menu } from "../engine/client.js";
import { offerFamilies } from "../families.js";

/** @import { Case, Rows } from "../engine/protocol.js" */
/** @typedef {(chosen: {board: Rows, moves?: number, shortcut?: string, claim?: number | null}) => void} Report */

const PASTE_LIMIT_MB = 4;

const { shortcuts } = await menu;
const engine = new Engine();
const problem = byId("source-problem");
const [family, shortcut, pastedCase] = ["family", "shortcut", "pasted-case"].map((id) => byId(id, HTMLSelectElement));

offerFamilies(family, byId("family-about"));
shortcut.append(...shortcuts.map(({ label, name }) => new Option(label, name)));

/**
 * @param {string} id
 * @param {string} type
 * @param {() => Promise<void> | void} choose
 */
function on(id, type, choose) {
  byId(id).addEventListener(type, async (event) => {
    event.preventDefault();
    engine.stop();
    problem.textContent = "";
    try {
      await choose();
    } catch (error) {
      complain(problem, error);
    }
  });
}

/**
 * @param {() => number} moves how many are allowed now
 * @param {Report} report
 */
export function onBoardChosen(moves, report) {
  on("deal", "submit", async () => {
    const [side, seed] = [byId("side", HTMLInputElement).valueAsNumber, Math.floor(Math.random() * 1e9)];
    report({ board: await engine.call("generate", { family: family.value, side, seed, moves: moves() }) });
  });

  on("shortcut", "change", () => {
    if (shortcut.selectedIndex === 0) return;
    const { moves, board, name } = shortcuts[shortcut.selectedIndex - 1];
    report({ board, moves, shortcut: name });
  });

  /** @type {Case[]} */
  let pasted = [];
  const reportPasted = () => {
    const { rows, claimed } = pasted[pastedCase.selectedIndex];
    report({ board: rows, claim: claimed });
  };
  on("pasted-case", "change", reportPasted);
  on("paste", "submit", async () => {
    const text = byId("pasted", HTMLTextAreaElement).value;
    if (text.length > PASTE_LIMIT_MB << 20)
      throw new Error(`The text is larger than the limit of ${PASTE_LIMIT_MB} MB.`);
    const { count, cases } = await engine.call("read", { text });
    pasted = cases;
    pastedCase.replaceChildren(...cases.map(({ rows }, at) => new Option(`${at + 1}: side ${rows.length}`)));
    byId("pasted-choice").hidden = count === 1;
    byId("pasted-count").textContent = `${count > cases.length ? `The first ${cases.length} of ` : ""}${count} boards`;
    reportPasted();
  });
}
