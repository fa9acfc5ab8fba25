// Wrong: a merged tile merges again in the same move.
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");

function slide(row) {
  const slid = [];
  for (let tile of row.filter(Boolean)) {
    while (slid.at(-1) === tile) tile += slid.pop();
    slid.push(tile);
  }
  return row.map((_, at) => slid[at] ?? 0);
}

function best(board, moves) {
  let largest = Math.max(...board.flat());
  for (let turn = 0; turn < 4 && moves > 0; turn++) {
    largest = Math.max(largest, best(board.map(slide), moves - 1));
    board = board.map((_, column) => board.map((row) => row[column]).reverse());
  }
  return largest;
}

console.log(best(lines.slice(1).map((line) => line.split(" ").map(Number)), 5));
