// The switches for memo's rules, and the tree that it searches with them.
import { showTrace } from "maxtile-study/tree.js";
import { byId, choice, counted, element } from "../dom.js";
import { Engine, menu } from "../engine/client.js";

const { rules } = await menu;
const engine = new Engine();
const [panel, tree, effect] = ["rules", "tree", "rules-effect"].map((id) => byId(id));

panel.append(
  ...rules.map(({ name, about }) =>
    choice(
      { type: "checkbox", value: name },
      element("strong", {}, name.replaceAll("-", " ")),
      " ",
      element("small", {}, about),
    ),
  ),
);
const switches = Array.from(panel.querySelectorAll("input"));

/** @param {(without: string[]) => void} report */
export function onRulesSwitched(report) {
  panel.addEventListener("change", () => report(switches.filter(({ checked }) => !checked).map(({ value }) => value)));
  byId("rules-on").addEventListener("click", () => report([]));
  byId("rules-off").addEventListener("click", () => report(rules.map(({ name }) => name)));
}

/** @type {import("maxtile-study/tree.js").Place} */
let place;

/**
 * @param {import("../engine/protocol.js").Calls["trace"]["reply"]} trace
 * @param {number} switchedOff
 * @returns {string}
 */
function effectOf({ boards, boards_with_all: withAll, notice }, switchedOff) {
  const all = withAll === null ? "Even with all rules, the tree is too large to draw whole." : `With all rules, memo enters ${counted(withAll, "board")}.`;
  if (switchedOff === 0 || withAll === null) return all;
  const now = notice ? "too many to draw" : boards === withAll ? "just as many" : boards.toLocaleString("en");
  return `${all} With ${switchedOff} switched off, it enters ${now}.`;
}

/**
 * @param {import("../engine/protocol.js").Search} search
 * @param {boolean} isNewPosition if not, the same box stays selected
 * @returns {Promise<void>}
 */
export async function showTree(search, isNewPosition) {
  for (const input of switches) input.checked = !search.without.includes(input.value);
  engine.stop();
  if (isNewPosition) place = { route: [], zoom: 0 };
  for (const part of [tree, effect]) part.classList.add(isNewPosition ? "withheld" : "outdated");
  const trace = await engine.call("trace", search);
  showTrace(tree, trace, place);
  effect.textContent = effectOf(trace, search.without.length);
  for (const part of [tree, effect]) part.classList.remove("withheld", "outdated");
}
