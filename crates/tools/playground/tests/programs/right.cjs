// Right. It reads with readline, and skips the boards that it has seen or that cannot beat its best.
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

let best = 0;
const seen = new Set();

function search(board, moves) {
  const tiles = board.flat();
  const largest = Math.max(...tiles);
  best = Math.max(best, largest);
  if (largest << moves <= best || tiles.reduce((sum, tile) => sum + tile) < 2 * best) return;
  const key = `${moves} ${tiles}`;
  if (seen.has(key)) return;
  seen.add(key);
  for (let turn = 0; turn < 4; turn++) {
    search(board.map(slide), moves - 1);
    board = board.map((_, column) => board.map((row) => row[column]).reverse());
  }
}

reader.on("line", (line) => lines.push(line.split(" ").map(Number)));
reader.on("close", () => {
  search(lines.slice(1), 5);
  console.log(best);
  process.exit(0);
});
