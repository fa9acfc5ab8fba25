// Judge my code: the language, the draft, and the button.
import { byId, choice, complain, counted, element, prose } from "../dom.js";
import { catalogue, downloaded } from "../download.js";
import { remember } from "../link.js";
import { CompileError, Declined } from "../sandbox/protocol.js";
import { Drafts, lastLanguage } from "./drafts.js";
import { Editor } from "./editor.js";
import { LANGUAGES, onCommandLine } from "./languages.js";
import { locallyView } from "./locally.js";
import { readProgram, SOURCE_LIMIT_KB } from "./open.js";
import { compileErrorView, declinedView, reportView } from "./report.js";
import { megabytes, submit } from "./submit.js";

const { runtimes, starters, example } = await catalogue();
const form = byId("judge-form", HTMLFormElement);
const field = (/** @type {string} */ name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));
const [problem, result] = [byId("judge-problem"), byId("judge-result")];
const picker = byId("judge-file", HTMLInputElement);
const editor = new Editor(byId("editor"), onEdit, () => form.requestSubmit());

/** @type {Record<string, Drafts>} */
const drafts = {};
/** The language in the editor. */
let shown = "";
/** @type {AbortController | null} */
let running = null;
/** @type {import("./submit.js").Entry | null} */
let judged = null;

/** @param {string} text */
function onEdit(text) {
  drafts[shown].keep(text);
  showDraftsAside();
  dimIfOutdated();
}

function dimIfOutdated() {
  const isOutdated = judged?.source !== editor.text || judged.moves !== Number(field("moves").value);
  result.classList.toggle("outdated", isOutdated);
}

function showDraftsAside() {
  /** @type {(label: string, onclick: () => void) => HTMLElement} */
  const button = (label, onclick) => element("button", { type: "button", onclick }, label);
  const rows = (drafts[shown]?.aside ?? []).map((text) => {
    const lines = text.trim().split("\n");
    const bringBack = () => load(shown, text, (all) => all.replace(text));
    const discard = () => {
      if (confirm("Discard this draft for good?")) drafts[shown].discard(text);
      showDraftsAside();
    };
    const glimpse = element("code", {}, `${counted(lines.length, "line")}: ${lines.join(" ").slice(0, 80)}`);
    return element("div", { className: "row" }, glimpse, button("Bring it back", bringBack), button("Discard", discard));
  });
  const note = element("div", { className: "note" }, "Set aside, when other code or another tab took its place:", ...rows);
  byId("judge-aside").replaceChildren(...(rows.length > 0 ? [note] : []));
}

function warnOfStorage() {
  problem.textContent = "This browser would not store the draft, so it will not survive a reload.";
}

function refresh() {
  const [key, moves] = [field("language").value, field("moves").value];
  const { name, file, runtime, seconds, differs } = LANGUAGES[key];
  remember("judge", { language: key, moves });
  byId("judge-here").hidden = !runtime;
  byId("judge-locally").hidden = Boolean(runtime);
  if (key !== shown) {
    running?.abort();
    result.replaceChildren();
    shown = key;
    if (runtime) editor.open(key, (drafts[key] ??= new Drafts(key, starters[file], warnOfStorage)).text);
  }
  if (!runtime) {
    const lead = element("p", {}, `${name} cannot run in a browser. The command line judges it on your own machine:`);
    return byId("judge-locally").replaceChildren(lead, locallyView(key, Number(moves)));
  }
  showDraftsAside();
  dimIfOutdated();
  const size = megabytes(runtimes[runtime].bytes);
  byId("judge-start").textContent = downloaded.has(runtime) ? "Judge" : `Download ${name} (${size}) and judge`;
  const local = onCommandLine(key);
  const limits = `Each board gets ${local.megabytes} MB and ${seconds} s. A judge gives ${local.seconds} s, but a browser is slower.`;
  byId("judge-limits").replaceChildren(...prose(`${limits} ${differs}`));
}

/**
 * Puts other code in the editor.
 * @param {string} key its language
 * @param {string} text
 * @param {(drafts: Drafts) => void} makeRoom
 */
function load(key, text, makeRoom) {
  field("language").value = key;
  refresh();
  if (!LANGUAGES[key].runtime) return;
  makeRoom(drafts[key]);
  editor.text = text;
}

function showExample() {
  load("python", example, (all) => {
    all.replaceable.add(example);
    all.show(example);
  });
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  problem.textContent = "";
  try {
    const { key, text } = await readProgram(file);
    load(key, text, (all) => all.replace(text));
  } catch (error) {
    complain(problem, error);
  }
}

/**
 * @param {string} words
 * @param {number} [share]
 */
function tell(words, share) {
  const bar = byId("judge-bar", HTMLProgressElement);
  byId("judge-doing").textContent = words;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}

/** Leads the user to the verdict, unless they are at work on something else. */
function pointOutVerdict() {
  const waitingOn = [document.body, byId("judge-start"), byId("judge-stop")];
  if (waitingOn.some((one) => one === document.activeElement)) result.querySelector("h2")?.focus();
}

async function judge() {
  const entry = { key: shown, source: editor.text, moves: Number(field("moves").value) };
  if (entry.source.length > SOURCE_LIMIT_KB * 1024) {
    problem.textContent = `The program is larger than the limit of ${SOURCE_LIMIT_KB} KB.`;
    return;
  }
  running?.abort();
  const mine = new AbortController();
  [running, judged] = [mine, entry];
  problem.textContent = "";
  result.replaceChildren();
  dimIfOutdated();
  tell("Starting");
  byId("judge-progress").hidden = false;
  if (!editor.hasFocus) byId("judge-progress").scrollIntoView({ block: "nearest" });

  const context = { ...entry, showLine: (/** @type {number} */ line) => editor.selectLine(line) };
  /** @param {HTMLElement} view */
  const show = (view) => {
    if (mine.signal.aborted) return;
    result.replaceChildren(view);
    pointOutVerdict();
  };
  /** @param {import("../engine/protocol.js").Report} report */
  const onVerdict = (report) => show(Object.assign(reportView(report, context), { className: "unexplained" }));
  try {
    show(reportView(await submit(entry, mine.signal, { tell, onVerdict }), context));
  } catch (error) {
    if (error instanceof CompileError) show(compileErrorView(error.message, context));
    else if (error instanceof Declined) show(declinedView(error, context));
    else if (!mine.signal.aborted) complain(problem, error);
  }
  if (running !== mine) return;
  byId("judge-progress").hidden = true;
  refresh();
}

byId("judge-languages").append(
  ...Object.entries(LANGUAGES).map(([value, { name, runtime }]) => {
    const size = element("small", {}, runtime ? megabytes(runtimes[runtime].bytes) : "locally");
    return choice({ type: "radio", name: "language", value }, name, " ", size);
  }),
);
form.addEventListener("change", refresh);
addEventListener("storage", showDraftsAside);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  judge();
});
byId("judge-stop").addEventListener("click", () => running?.abort());
byId("judge-example").addEventListener("click", showExample);
byId("judge-open").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  await openFile(picker.files?.[0]);
  picker.value = "";
});
byId("judge").addEventListener("dragover", (event) => event.preventDefault());
byId("judge").addEventListener("drop", (event) => {
  event.preventDefault();
  openFile(event.dataTransfer?.files[0]);
});

/** @param {import("../link.js").Link} link */
export async function open(link) {
  const known = Object.keys(LANGUAGES);
  const [language = known.find((key) => key === lastLanguage()) ?? "python"] = link.words("language", known);
  const [moves = "5"] = link.words("moves", ["5", "10"]);
  field("language").value = language;
  field("moves").value = moves;
  refresh();
}
