// Where hexes lie in the drawing. The sizes are those of internal/views/hexmap.

/** @typedef {[number, number]} Hex as q and r */
/** @typedef {{x: number, y: number}} Point */

export const hexWidth = 52;
export const rowHeight = 45;

/** @type {(hex: Hex) => Point} */
export const centre = ([q, r]) => ({ x: hexWidth * (q + r / 2), y: rowHeight * r });

/** @type {(a: Hex, b: Hex) => number} */
export const distance = ([q, r], [toQ, toR]) => Math.max(Math.abs(toQ - q), Math.abs(toR - r), Math.abs(toQ - q + toR - r));

/**
 * @param {Point} point
 * @returns {Hex} the hex that it lies in
 */
export function hexAt({ x, y }) {
  const row = Math.floor(y / rowHeight);
  /** @type {(r: number) => Hex} */
  const inRow = (r) => [Math.round(x / hexWidth - r / 2) + 0, r + 0];
  /** @type {(hex: Hex) => number} */
  const off = (hex) => Math.hypot(centre(hex).x - x, centre(hex).y - y);
  return off(inRow(row)) <= off(inRow(row + 1)) ? inRow(row) : inRow(row + 1);
}

/**
 * @param {Hex} from
 * @param {Hex} to
 * @returns {Hex[]} the hexes on the way, without the first
 */
export function line(from, to) {
  const [a, b, steps] = [centre(from), centre(to), distance(from, to)];
  return Array.from({ length: steps }, (_, i) => hexAt({ x: a.x + ((b.x - a.x) * (i + 1)) / steps, y: a.y + ((b.y - a.y) * (i + 1)) / steps }));
}

/**
 * @param {Element} element something that stands on the map
 * @returns {Hex}
 */
export function placeOf(element) {
  const [q = 0, r = 0] = (element.getAttribute("data-at") || "").split(",").map(Number);
  return [q, r];
}

/** @param {Hex} hex */
export function outline(hex) {
  const { x, y } = centre(hex);
  return `M${x} ${y - 30}l26 15v30l-26 15-26-15v-30z`;
}
