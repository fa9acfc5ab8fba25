// A tree as rows of boxes on a canvas: each box stands under the one that it was played from.
import { keepDrawn, make } from "maxtile-study/dom.js";

/**
 * @typedef {object} Branch
 * @property {Branch | null} parent
 * @property {Branch[]} children
 * @property {number} quarter which of its parent's four moves it is
 * @property {number} depth
 * @property {number} height the moves from here to the deepest node under it
 * @property {number} leaves
 * @property {() => string} label
 * @property {string | null} cut
 * @property {boolean} entered
 * @property {boolean} best
 *
 * @typedef {{root: Branch, selected: Branch}} Focus
 * @typedef {{branch: Branch, x: number, y: number, width: number}} Box
 */

/** Room on the left for the depths. */
const GUTTER = 26;

/**
 * With `fullDepth`, every move takes a quarter of its parent, as in a tree of that depth with no rules.
 * Without, the leaves share the width equally.
 * @param {Branch} root
 * @param {number} across
 * @param {number} row
 * @param {number | null} fullDepth
 * @returns {Box[]} parents first
 */
function layOut(root, across, row, fullDepth) {
  const boxes = [{ branch: root, x: GUTTER, y: 0, width: across - GUTTER }];
  for (const { branch, x, y, width } of boxes) {
    let taken = 0;
    for (const child of branch.children) {
      const share = fullDepth === null ? child.leaves / branch.leaves : 1 / 4;
      const before = fullDepth === null ? taken : child.quarter / 4;
      boxes.push({ branch: child, x: x + before * width, y: y + row, width: share * width });
      taken += share;
    }
  }
  return boxes;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Box[]} boxes
 * @param {number} row
 * @param {number} floor how far down a cut casts its shade, to show what it spared
 * @param {(name: string) => string} colour
 */
function paintBoxes(pen, boxes, row, floor, colour) {
  // Boxes thinner than a pixel would blur to nothing, so each pixel shows the box at its centre.
  /** @param {number} x */
  const snap = (x) => Math.round(x * devicePixelRatio) / devicePixelRatio;
  for (const box of boxes) {
    const { branch, y } = box;
    const x = snap(box.x);
    const width = snap(box.x + box.width) - x - (box.width > 4 ? 1 : 0);
    if (width === 0) continue;
    // A skipped move has no board, and gets half a box.
    const tall = (row > 6 ? row - 2 : row) / (branch.entered ? 1 : 2);
    pen.fillStyle = colour(branch.cut ? `cut-${branch.cut}` : "entered");
    if (branch.cut && floor > y) {
      pen.globalAlpha = 0.22;
      pen.fillRect(x, y, width, floor - y);
      pen.globalAlpha = 1;
    }
    pen.fillRect(x, y, width, tall);
    const label = row >= 16 && width > 30 ? branch.label() : "";
    if (label && width > 14 + 7 * label.length) {
      pen.fillStyle = branch.cut ? "#10141a" : colour("ink");
      pen.fillText(label, x + 4, y + tall / 2);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Box[]} line
 * @param {number} row
 */
function paintBestLine(pen, line, row) {
  const points = line.map(({ x, y, width }) => [x + width * (width > 130 || width < 40 ? 0.5 : 0.88), y + row / 2 - 1]);
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
  for (const [x, y] of points) {
    pen.beginPath();
    pen.arc(x, y, Math.min(4, row / 2), 0, 2 * Math.PI);
    pen.fill();
  }
}

/**
 * @param {string} description
 * @param {number | null} fullDepth see `layOut`
 * @param {Focus} focus read on every draw
 * @param {(branch: Branch, zoom: boolean) => void} onPick
 * @returns {{canvas: HTMLCanvasElement, draw: () => void}}
 */
export function icicle(description, fullDepth, focus, onPick) {
  const canvas = make("canvas", "icicle");
  canvas.role = "img";
  canvas.ariaLabel = description;
  /** @type {Box[]} */
  let boxes = [];
  let row = 0;

  function draw() {
    const { root, selected } = focus;
    const levels = 1 + (fullDepth === null ? root.height : fullDepth - root.depth);
    row = Math.min(Math.max(Math.floor(300 / levels), 2), 34);
    const [across, down] = [canvas.clientWidth, row * levels];
    canvas.style.height = `${down}px`;
    [canvas.width, canvas.height] = [across * devicePixelRatio, down * devicePixelRatio];
    const pen = canvas.getContext("2d");
    if (!pen) return;
    const style = getComputedStyle(canvas);
    /** @type {Record<string, string>} */
    const colours = {};
    /** @param {string} name */
    const colour = (name) => (colours[name] ??= style.getPropertyValue(`--${name}`) || "#888");

    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = "12px system-ui, sans-serif";
    pen.textBaseline = "middle";
    boxes = layOut(root, across, row, fullDepth);
    paintBoxes(pen, boxes, row, fullDepth === null ? 0 : down, colour);

    pen.fillStyle = pen.strokeStyle = style.color;
    pen.lineWidth = 2;
    for (let level = 0; level < levels; level += Math.ceil(16 / row)) {
      pen.fillText(String(root.depth + level), 0, Math.max(6, (level + 0.5) * row));
    }
    paintBestLine(pen, boxes.filter((box) => box.branch.best), row);
    const box = boxes.find(({ branch }) => branch === selected);
    if (box) pen.strokeRect(box.x, box.y + 1, Math.max(box.width - 1, 1), Math.max(row - 3, 1));
  }

  /**
   * Takes the box under the pointer, or else the deepest one above it.
   * @param {MouseEvent} event
   */
  function pick({ offsetX, offsetY, type }) {
    const box = boxes.findLast(({ x, y, width }) => y <= offsetY && x <= offsetX && offsetX < x + width);
    if (box) onPick(box.branch, type === "dblclick");
  }
  canvas.addEventListener("click", pick);
  canvas.addEventListener("dblclick", pick);

  // Drawing changes its height, which must not happen while sizes are being reported.
  keepDrawn(canvas, () => requestAnimationFrame(draw));
  return { canvas, draw };
}
