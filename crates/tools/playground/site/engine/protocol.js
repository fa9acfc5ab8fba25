// The calls that `src/lib.rs` answers. Boards are rows of numbers, and moves and rules are names.

/** @typedef {number[][]} Rows */
/** @typedef {import("maxtile-study/replay.js").Replay} Replay */
/** @typedef {import("maxtile-study/stages.js").Stage} Stage */
/** @typedef {import("maxtile-study/stages.js").Stages} Stages */
/** @typedef {import("maxtile-study/tree.js").Trace} Trace */

/**
 * @typedef {object} Menu
 * @property {{name: string, about: string, colour: string}[]} solvers
 * @property {string} default_solver
 * @property {{name: string, about: string}[]} rules
 * @property {{name: string, about: string}[]} families
 * @property {{name: string, label: string, moves: number, board: Rows, note: string}[]} shortcuts
 * @property {Record<string, {extensions: string[], seconds: number, megabytes: number}>} languages the command line's, by extension
 * @property {number} largest_side
 * @property {number} largest_tile
 */

/** @typedef {{board: Rows, played: string[]}} Game */
/** @typedef {Game & {moves: number, solver: string, without: string[]}} Search */
/** @typedef {{tile: number, upper_bound: number, line: string[], seconds: number, replay: Replay, claim_is_right_at: number | null}} Answer */
/** @typedef {{family: string, side: number, moves: number, seed: number}} Series */
/** @typedef {{rows: Rows, claimed: number | null}} Case */

/** @typedef {{solvers: {name: string, stages: Stage[]}[]} | {replay: Replay} | {trace: Trace, outline: string}} Figure */

/** @typedef {{compared: number, only_replayed: number}} Checked */

/**
 * @typedef {object} RaceProgress
 * @property {"moves" | "side"} across what grows from workload to workload
 * @property {number} side
 * @property {number} moves
 * @property {[string, number | null][]} times null for a solver that dropped out
 * @property {{findings: string[], chart: string}} standing over the workloads so far
 * @property {Checked} checked
 */

/**
 * @typedef {{stage: "judging", passed: number, tests: number}
 *   | {stage: "judged", report: Report}
 *   | {stage: "explaining", runs: number}} JudgeProgress
 */

/** @typedef {{is_cpp: boolean, flags: string[], everything: string}} Dialect */
/** @typedef {{complaint: string, only_clang: string | null}} Refusal */
/** @typedef {{line: number | null, text: string, what: string}} Location */

/**
 * @typedef {object} Report
 * @property {string} verdict
 * @property {number} passed
 * @property {number} tests
 * @property {number} slowest_seconds
 * @property {string[]} notes
 * @property {Location | null} location
 * @property {import("../sandbox/protocol.js").Objection | null} objection for C and C++, in its place
 * @property {string | null} warning what that line means for a program that passed
 * @property {Failure | null} failure
 * @property {{why: string, input: string}} [declined] the board on which it could not be judged
 */

/**
 * @typedef {object} Failure
 * @property {string} title
 * @property {Rows} board
 * @property {string} input
 * @property {number} expected
 * @property {string} got
 * @property {string} stdout
 * @property {string} stderr
 * @property {{heading: string, text: string, list: string[], code?: string}[]} [explanation]
 * @property {string | null} [area]
 * @property {string[]} [mistakes]
 */

/**
 * @template Request, Reply
 * @template [Progress=never]
 * @typedef {{request: Request, reply: Reply, progress: Progress}} Call
 */

/**
 * @typedef {object} Calls
 * @property {Call<null, Menu>} menu
 * @property {Call<{text: string}, {count: number, cases: Case[]}>} read
 * @property {Call<number[], string>} decode
 * @property {Call<{rows: Rows}, Rows>} check
 * @property {Call<Series, Rows>} generate
 * @property {Call<Search, Answer, {best: number, nodes: number}>} solve
 * @property {Call<Game, Replay>} play
 * @property {Call<{game: Game, direction?: string}, Stages & {sources: Record<string, string>}>} stages
 * @property {Call<Search, Trace & {boards_with_all: number | null}>} trace
 * @property {Call<string, Figure>} figure
 * @property {Call<Series, Checked, RaceProgress>} race
 * @property {Call<{file: string, source: string, complaints: string[]}, Dialect | Refusal>} dialect
 * @property {Call<import("../sandbox/protocol.js").Submission, Report, JudgeProgress>} judge
 */

export {};
