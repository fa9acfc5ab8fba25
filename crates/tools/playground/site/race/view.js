// Race: the settings, the standings and the charts.
import { byId, complain, counted, duration, element } from "../dom.js";
import { Engine, menu } from "../engine/client.js";
import { FAMILIES, offerFamilies } from "../families.js";
import { remember } from "../link.js";

/** @import { Checked, RaceProgress, Series } from "../engine/protocol.js" */

const { solvers } = await menu;
const engine = new Engine();
const form = byId("race-form", HTMLFormElement);
const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const [status, problem] = [byId("race-status"), byId("race-problem")];
const stop = byId("race-stop", HTMLButtonElement);
const bar = byId("race-bar", HTMLProgressElement);

const lanes = new Map(
  solvers.map(({ name, about, colour }) => {
    const [track, time] = [element("span", { className: "track" }), element("span", { className: "time" })];
    const [label, words] = [element("strong", {}, name), element("span", { className: "quiet" }, about)];
    track.style.setProperty("--series", colour);
    byId("race-lanes").append(element("li", {}, label, time, track, words));
    return [name, { track, time }];
  }),
);

/** @type {Checked} */
let checkedSoFar = { compared: 0, only_replayed: 0 };

/** @returns {Series} */
function settings() {
  const [side, moves, seed] = ["side", "moves", "seed"].map((name) => field(name).valueAsNumber);
  return { family: field("family").value, side, moves, seed };
}

/**
 * A bar is as long as its solver is fast. One that drops out keeps its last time, and its last bar faded.
 * @param {RaceProgress} update
 */
function showLanes({ moves, times }) {
  const fastest = Math.min(...times.map(([, seconds]) => seconds ?? Infinity));
  for (const [name, seconds] of times) {
    const lane = lanes.get(name);
    if (!lane) continue;
    lane.track.classList.toggle("out", seconds === null);
    if (seconds === null) {
      lane.time.textContent += `${lane.time.textContent && ", "}out at K = ${moves}`;
    } else {
      lane.track.style.setProperty("--share", String(fastest / seconds));
      lane.time.textContent = `${duration(seconds)} at K = ${moves}`;
    }
  }
}

/**
 * @param {RaceProgress} update
 * @param {Series} series
 */
function showProgress(update, series) {
  const { across, side, moves, standing } = update;
  checkedSoFar = update.checked;
  bar.value = across === "moves" ? (0.8 * moves) / series.moves : 0.8 + (0.2 * side) / Number(field("side").max);
  status.textContent = across === "moves" ? `Finished K = ${moves}.` : `Now other sides: finished ${side}×${side}.`;
  // The chart is the Rust code's own SVG, and holds nothing that a user wrote.
  byId(`race-${across}`).innerHTML = standing.chart;
  byId(`race-${across}-winners`).replaceChildren(...standing.findings.map((finding) => element("li", {}, finding)));
  if (across !== "moves") return;
  showLanes(update);
  if (update.times.some(([, seconds]) => seconds !== null)) showTitle(series, moves);
}

/**
 * @param {Series} series
 * @param {number} finished the largest K that has a time
 */
function showTitle({ family, side, seed }, finished) {
  const depth = finished > 0 ? `up to K = ${finished}, ` : "";
  byId("race-title").textContent = `Results: ${family} ${side}×${side} boards, ${depth}seed ${seed}`;
}

/** @param {boolean} isRunning */
function showRunning(isRunning) {
  // Stop keeps its place, so that it never moves under a second click on Start.
  stop.disabled = bar.hidden = !isRunning;
}

/** @param {string} ending */
function showEnd(ending) {
  const { compared, only_replayed: alone } = checkedSoFar;
  const rest = alone > 0 ? ` For ${alone} more, only the moves were checked: no independent solver finished.` : "";
  status.textContent = `${ending} ${counted(compared, "answer")} agreed with another solver's.${rest}`;
  showRunning(false);
}

async function race() {
  const series = settings();
  engine.stop();
  for (const id of ["moves", "side", "moves-winners", "side-winners", "problem"]) byId(`race-${id}`).replaceChildren();
  for (const { track, time } of lanes.values()) {
    track.style.removeProperty("--share");
    time.textContent = "";
  }
  showTitle(series, 0);
  checkedSoFar = { compared: 0, only_replayed: 0 };
  bar.value = 0;
  status.textContent = "Racing…";
  showRunning(true);
  try {
    checkedSoFar = await engine.call("race", series, (update) => showProgress(update, series));
    showEnd("Finished.");
  } catch (error) {
    if (complain(problem, error)) {
      status.textContent = "";
      showRunning(false);
    }
  }
}

const describeFamily = offerFamilies(field("family"), byId("race-family-about"));
form.addEventListener("change", () => form.checkValidity() && remember("race", settings()));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  race();
});
stop.addEventListener("click", () => {
  engine.stop();
  showEnd("Stopped.");
});

/** @param {import("../link.js").Link} link */
export async function open(link) {
  field("family").value = link.words("family", FAMILIES)[0] ?? FAMILIES[0];
  describeFamily();
  for (const [name, otherwise] of Object.entries({ side: 10, moves: 12, seed: 1 })) {
    const input = field(name);
    input.valueAsNumber = link.number(name, Number(input.min), Number(input.max), otherwise);
  }
  remember("race", settings());
}
