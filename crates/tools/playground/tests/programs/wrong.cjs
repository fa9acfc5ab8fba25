// Wrong, exactly as examples/wrong.py is: a merged tile merges again in the same move.
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");

function slide(row) {
  const slid = [];
  for (const tile of row) {
    if (slid[slid.length - 1] === tile) slid[slid.length - 1] *= 2;
    else if (tile) slid.push(tile);
  }
  while (slid.length < row.length) slid.push(0);
  return slid;
}

const known = new Map();

function best(board, moves) {
  if (moves === 0) return Math.max(...board.flat());
  const key = `${moves} ${board}`;
  if (!known.has(key)) {
    let largest = 0;
    for (let turn = 0; turn < 4; turn++) {
      largest = Math.max(largest, best(board.map(slide), moves - 1));
      board = board.map((_, column) => board.map((row) => row[column]).reverse());
    }
    known.set(key, largest);
  }
  return known.get(key);
}

console.log(best(lines.slice(1).map((line) => line.split(" ").map(Number)), 5));
