// Right. It reads with readline.
const lines = [];
const reader = require("readline").createInterface({ input: process.stdin });

function slide(row) {
  const tiles = row.filter(Boolean);
  const slid = [];
  for (let at = 0; at < tiles.length; at++) {
    slid.push(tiles[at] === tiles[at + 1] ? 2 * tiles[at++] : tiles[at]);
  }
  while (slid.length < row.length) slid.push(0);
  return slid;
}

function best(board, moves) {
  let largest = Math.max(...board.map((row) => Math.max(...row)));
  for (let turn = 0; turn < 4 && moves > 0; turn++) {
    largest = Math.max(largest, best(board.map(slide), moves - 1));
    board = board.map((_, column) => board.map((row) => row[column]).reverse());
  }
  return largest;
}

reader.on("line", (line) => lines.push(line.split(" ").map(Number)));
reader.on("close", () => {
  console.log(best(lines.slice(1), 5));
  process.exit(0);
});
