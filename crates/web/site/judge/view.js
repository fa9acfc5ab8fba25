// Judge my code: the language, the draft, and the button.
import { byId, choice, complain, element, prose } from "../dom.js";
import { catalogue, downloaded } from "../download.js";
import { remember } from "../link.js";
import { CompileError, MEMORY_LIMIT_MB } from "../sandbox/protocol.js";
import { Editor } from "./editor.js";
import { LANGUAGES, languageOf, onCommandLine } from "./languages.js";
import { compileErrorView, reportView } from "./report.js";
import { megabytes, submit } from "./submit.js";

const SOURCE_LIMIT_KB = 256;

const { runtimes, starters, example } = await catalogue();
const form = byId("judge-form", HTMLFormElement);
const field = (/** @type {string} */ name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));
const [problem, result] = [byId("judge-problem"), byId("judge-result")];
const picker = byId("judge-file", HTMLInputElement);
const editor = new Editor(byId("editor"), keepDraft, () => form.requestSubmit());

/** @type {Map<string, string>} */
const drafts = new Map();
let shown = "";
/** @type {AbortController | null} */
let running = null;

/**
 * @param {string} name
 * @returns {string | null}
 */
function stored(name) {
  try {
    return localStorage.getItem(`maxtile.${name}`);
  } catch {
    return null; // Storage is switched off. `keepDraft` says so once there is something to lose.
  }
}

/** @param {string} text */
function keepDraft(text) {
  drafts.set(shown, text);
  result.classList.add("outdated");
  try {
    localStorage.setItem(`maxtile.draft.${shown}`, text);
    localStorage.setItem("maxtile.language", shown);
  } catch {
    problem.textContent = "This browser would not store the draft, so it will not survive a reload.";
  }
}

function refresh() {
  const [key, moves] = [field("language").value, field("moves").value];
  const { name, file, runtime, seconds, differs } = LANGUAGES[key];
  remember("judge", { language: key, moves });
  byId("judge-here").hidden = !runtime;
  byId("judge-locally").hidden = Boolean(runtime);
  byId("judge-command").textContent = ["judge", "fuzz"]
    .map((command) => `maxtile ${command}${moves === "5" ? "" : ` --moves ${moves}`} ${file}`)
    .join("\n");
  if (key !== shown) {
    running?.abort();
    result.replaceChildren();
    shown = key;
    if (runtime) editor.open(key, drafts.get(key) ?? stored(`draft.${key}`) ?? starters[file]);
  }
  if (!runtime) return;
  const size = megabytes(runtimes[runtime].bytes);
  byId("judge-start").textContent = downloaded.has(runtime) ? "Judge" : `Download ${name} (${size}) and judge`;
  const limits = `Each board gets ${seconds} s and ${MEMORY_LIMIT_MB} MB. That time is looser than the command line's ${onCommandLine(key).seconds} s.`;
  byId("judge-limits").replaceChildren(...prose(`${limits} ${differs}`));
}

/**
 * @param {string} key
 * @param {string} text
 */
function load(key, text) {
  field("language").value = key;
  refresh();
  if (LANGUAGES[key].runtime) editor.text = text;
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  const key = languageOf(file.name);
  problem.textContent = "";
  if (!key) {
    problem.textContent = `${file.name} is in no language that this page knows. It takes .py, .js, .c and .cpp files.`;
  } else if (file.size > SOURCE_LIMIT_KB * 1024) {
    problem.textContent = `${file.name} is larger than the limit of ${SOURCE_LIMIT_KB} KB.`;
  } else {
    await file.text().then(
      (text) => load(key, text),
      (error) => complain(problem, error),
    );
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

async function judge() {
  const [language, source, moves] = [LANGUAGES[shown], editor.text, Number(field("moves").value)];
  if (source.length > SOURCE_LIMIT_KB * 1024) {
    problem.textContent = `The program is larger than the limit of ${SOURCE_LIMIT_KB} KB.`;
    return;
  }
  running?.abort();
  const mine = new AbortController();
  running = mine;
  problem.textContent = "";
  result.replaceChildren();
  tell("Starting");
  byId("judge-progress").hidden = false;
  byId("judge-progress").scrollIntoView({ block: "nearest" });
  try {
    const report = await submit(language, source, moves, mine.signal, tell);
    result.append(reportView(report, language, moves, (line) => editor.selectLine(line)));
  } catch (error) {
    if (error instanceof CompileError) result.append(compileErrorView(error.message));
    else if (!mine.signal.aborted) complain(problem, error);
  }
  if (running !== mine) return;
  byId("judge-progress").hidden = true;
  result.classList.toggle("outdated", editor.text !== source);
  result.querySelector("h2")?.focus();
  refresh();
}

byId("judge-languages").append(
  ...Object.entries(LANGUAGES).map(([value, { name, runtime }]) => {
    const size = element("small", {}, runtime ? megabytes(runtimes[runtime].bytes) : "locally");
    return choice({ type: "radio", name: "language", value }, name, " ", size);
  }),
);
form.addEventListener("change", refresh);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  judge();
});
byId("judge-stop").addEventListener("click", () => running?.abort());
byId("judge-example").addEventListener("click", () => load("python", example));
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
  const [language = known.find((key) => key === stored("language")) ?? "python"] = link.words("language", known);
  const [moves = "5"] = link.words("moves", ["5", "10"]);
  field("language").value = language;
  field("moves").value = moves;
  refresh();
}
