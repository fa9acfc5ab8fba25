const MOVES = 5;
const text = require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : "input.txt", "utf8");
const rows = text.trim().split("\n").slice(1);

function slide(row) {
  const [tiles, slid] = [row.filter(Boolean), []];
  for (let at = 0; at < tiles.length; at++) slid.push(tiles[at] === tiles[at + 1] ? 2 * tiles[at++] : tiles[at]);
  return row.map((_, at) => slid[at] ?? 0);
}

function search(board, moves) {
  let best = Math.max(...board.flat());
  for (let turn = 0; moves > 0 && turn < 4; turn++) {
    board = board.map((_, column) => board.map((row) => row[column]).reverse());
    best = Math.max(best, search(board.map(slide), moves - 1));
  }
  return best;
}

console.log(search(rows.map((row) => row.split(" ").map(Number)), MOVES));
