// A large board, on a canvas. Hundreds of cells as elements take the browser too long to lay out.
import { keepDrawn, make } from "maxtile-study/dom.js";

/**
 * @param {number[][]} rows
 * @param {Record<string, number[]>} marks as for `drawBoard`
 * @param {(tile: number) => string} label
 * @returns {HTMLCanvasElement}
 */
export function paintBoard(rows, marks, label) {
  const [side, tiles, canvas] = [rows.length, rows.flat(), make("canvas", "")];
  const [winning, framed] = [new Set(marks.wins), new Set(marks.merged ?? marks.marked)];
  const labels = tiles.map(label);
  const digit = Math.min(0.5, 1.35 / Math.max(...labels.map(({ length }) => length)));
  canvas.role = "img";
  canvas.ariaLabel = rows.map((row) => row.join(" ")).join(" / ");
  keepDrawn(canvas, () => {
    canvas.width = canvas.height = Math.round(canvas.clientWidth * devicePixelRatio);
    const pen = canvas.getContext("2d");
    if (!pen) return;
    const style = getComputedStyle(canvas);
    const [gap, ink, paper, winner, lightness] = ["gap", "ink", "paper", "winner", "tile-lightness"].map((name) => style.getPropertyValue(`--${name}`));
    const pitch = canvas.width / side;
    /** @type {(line: number) => number} */
    const edge = (line) => Math.round(line * pitch);
    Object.assign(pen, { font: `${digit * pitch}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
    Object.assign(pen, { strokeStyle: ink, lineWidth: devicePixelRatio });
    /** @type {(tile: number) => string} The colours of `.cell` in views.css. */
    const colourOf = (tile) => (tile ? `hsl(${Math.log2(tile) * 37 + 350} 50% ${lightness})` : gap);
    // All boxes and then all numbers, since a canvas is quickest at many of a kind.
    const centres = tiles.map((tile, cell) => {
      const [row, column] = [Math.floor(cell / side), cell % side];
      const [x, y] = [edge(column), edge(row)];
      const [width, height] = [edge(column + 1) - x - devicePixelRatio, edge(row + 1) - y - devicePixelRatio];
      pen.fillStyle = winning.has(cell) ? winner : colourOf(tile);
      pen.fillRect(x, y, width, height);
      if (framed.has(cell)) pen.strokeRect(x + 1, y + 1, width - 2, height - 2);
      return [x + width / 2, y + 0.54 * height];
    });
    centres.forEach(([x, y], cell) => {
      pen.fillStyle = winning.has(cell) ? paper : ink;
      if (labels[cell]) pen.fillText(labels[cell], x, y);
    });
  });
  canvas.addEventListener("pointermove", ({ offsetX, offsetY }) => {
    const [row, column] = [offsetY, offsetX].map((offset) => Math.floor((side * offset) / canvas.clientWidth));
    canvas.title = String(rows[row]?.[column] || "");
  });
  return canvas;
}
