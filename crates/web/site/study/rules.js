// The switches for memo's rules, and the tree that it searches with them.
import { showTrace } from "maxtile-report/tree.js";
import { byId, choice, element } from "../dom.js";
import { Engine, menu } from "../engine/client.js";

const { rules } = await menu;
const engine = new Engine();
const [panel, tree] = [byId("rules"), byId("tree")];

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

/**
 * @param {import("../engine/protocol.js").Search} search
 * @returns {Promise<void>}
 */
export async function showTree(search) {
  for (const input of switches) input.checked = !search.without.includes(input.value);
  engine.stop();
  tree.classList.add("outdated");
  showTrace(tree, await engine.call("trace", search));
  tree.classList.remove("outdated");
}
