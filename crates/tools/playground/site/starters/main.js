const lines = require("node:fs").readFileSync(0, "utf8").trim().split("\n");
const board = lines.slice(1).map((line) => line.split(" ").map(Number));

// This plays no move yet. Print the largest tile that the moves can make.
console.log(Math.max(...board.flat()));
