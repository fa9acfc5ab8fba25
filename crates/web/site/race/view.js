// Race: the settings, the standings and the charts.
import { byId, complain, counted, duration, element } from "../dom.js";
import { Engine, menu } from "../engine/client.js";
import { remember } from "../link.js";

/** @import { Heat } from "../engine/protocol.js" */

const { solvers, families } = await menu;
const engine = new Engine();
const form = byId("race-form", HTMLFormElement);
const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const [status, problem, stop] = [byId("race-status"), byId("race-problem"), byId("race-stop")];
const bar = byId("race-bar", HTMLProgressElement);

const lanes = new Map(
  solvers.map(({ name, about, colour }) => {
    const [track, time] = [element("span", { className: "track" }), element("span", { className: "time" })];
    const [label, words] = [element("strong", {}, name), element("span", { className: "quiet" }, about)];
    byId("race-lanes").append(element("li", { className: colour }, label, time, track, words));
    return [name, { track, time }];
  }),
);

/** @returns {import("../engine/protocol.js").Series} */
function settings() {
  const [side, moves, seed] = ["side", "moves", "seed"].map((name) => field(name).valueAsNumber);
  return { family: field("family").value, side, moves, seed };
}

/**
 * @param {Heat} heat
 * @param {number} lastHeat
 */
function showHeat({ across, heat, times, chart }, lastHeat) {
  bar.value = across === "moves" ? (0.8 * heat) / lastHeat : 0.8 + (0.2 * heat) / Number(field("side").max);
  status.textContent = across === "moves" ? `Finished K = ${heat}.` : `Now larger boards: finished side ${heat}.`;
  // The chart is the Rust code's own SVG, and holds nothing that a user wrote.
  byId(`race-${across}`).innerHTML = chart;
  if (across !== "moves") return;
  for (const [name, seconds] of times) {
    const lane = lanes.get(name);
    if (!lane) continue;
    lane.time.textContent = seconds === null ? `out at K = ${heat}` : `${duration(seconds)} at K = ${heat}`;
    if (seconds !== null) lane.track.style.setProperty("--share", String(heat / lastHeat));
  }
}

/** @param {boolean} isRunning */
function showRunning(isRunning) {
  stop.hidden = bar.hidden = !isRunning;
}

async function race() {
  const series = settings();
  engine.stop();
  for (const id of ["race-moves", "race-side", "race-problem"]) byId(id).replaceChildren();
  for (const { track, time } of lanes.values()) {
    track.style.removeProperty("--share");
    time.textContent = "";
  }
  bar.value = 0;
  status.textContent = "Racing…";
  showRunning(true);
  try {
    const { checked } = await engine.call("race", series, (heat) => showHeat(heat, series.moves));
    status.textContent = `Finished. All ${counted(checked, "answer")} passed their checks.`;
    showRunning(false);
  } catch (error) {
    if (complain(problem, error)) {
      status.textContent = "";
      showRunning(false);
    }
  }
}

field("family").append(...families.map((name) => new Option(name)));
form.addEventListener("change", () => form.checkValidity() && remember("race", settings()));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  race();
});
stop.addEventListener("click", () => {
  engine.stop();
  status.textContent = "Stopped.";
  showRunning(false);
});

/** @param {import("../link.js").Link} link */
export async function open(link) {
  field("family").value = link.words("family", families)[0] ?? families[0];
  for (const [name, otherwise] of Object.entries({ side: 10, moves: 12, seed: 1 })) {
    const input = field(name);
    input.valueAsNumber = link.number(name, Number(input.min), Number(input.max), otherwise);
  }
  remember("race", settings());
}
