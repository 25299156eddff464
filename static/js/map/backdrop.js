// Draws the map's picture: the tiles that are in view, at no more detail than the screen can show.
import { find } from "../dom.js";

const tileSide = 256;
const densest = 1.3; // picture pixels to a screen pixel, give or take a level; more would cost a phone too much
const restAfter = 120; // milliseconds without a pan or a zoom, before tiles are fetched
const retryAfter = 2000;

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{level: number, box: Box, image: SVGImageElement, loaded: boolean}} Tile */

/** By their addresses. @type {Map<string, Tile>} */
const drawn = new Map();
let terrainAddress = "";
let identity = "";
let changes = 0; // of picture. It goes into addresses, so that the browser cannot take one picture's tile for another's
/** @type {Element | null} */
let layer = null;
let timer = 0;

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** What the terrain says of its picture, if it has one. */
export function picture() {
  const note = find("#picture");
  if (!note) return null;
  const { lies = "", address = "", stamp = "", keys = "" } = note.dataset;
  const [left = 0, top = 0, span = 1, width = 1, height = 1] = lies.split(" ").map(Number);
  return { left, top, width, height, scale: span / width, address, stamp, keys: keys.split(",") };
}

/** @typedef {NonNullable<ReturnType<typeof picture>>} Picture */

/**
 * Lists a picture's tiles, level by level. A player's has none where the fog covers it all.
 * @param {Picture} shown
 * @returns {Map<string, {level: number, box: Box}>} by address, with boxes in the picture's pixels
 */
function tilesOf({ width, height, address, stamp, keys }) {
  const all = new Map();
  const base = new URL(address || terrainAddress, location.href);
  let number = 0;
  for (let level = 0, side = tileSide; level === 0 || side / 2 < Math.max(width, height); level++, side *= 2) {
    for (let y = 0; y < height; y += side) {
      for (let x = 0; x < width; x += side) {
        const key = keys[number++];
        const query = address ? "" : `${base.search || "?"}&tile=${stamp}${key}&n=${changes}`;
        const box = { x, y, width: Math.min(side, width - x), height: Math.min(side, height - y) };
        if (address || key) all.set(`${base.pathname}/${level}/${x / side}/${y / side}${query}`, { level, box });
      }
    }
  }
  return all;
}

/** @param {string} address */
function drop(address) {
  const tile = drawn.get(address);
  if (tile) tile.image.remove();
  drawn.delete(address);
}

/**
 * @param {string} address
 * @param {{level: number, box: Box}} place
 * @param {Element} within
 */
function fetchTile(address, { level, box }, within) {
  const image = document.createElementNS("http://www.w3.org/2000/svg", "image");
  const seam = 2 ** level * 0.75; // each laps over the next, or a hairline would show between them
  const tile = { level, box, image, loaded: false };
  const attributes = { x: box.x, y: box.y, width: box.width + seam, height: box.height + seam };
  for (const [name, value] of Object.entries(attributes)) image.setAttribute(name, String(value));
  image.setAttribute("preserveAspectRatio", "none");
  image.setAttribute("visibility", "hidden");
  image.addEventListener("load", () => {
    tile.loaded = true;
    image.removeAttribute("visibility");
    later(restAfter);
  });
  image.addEventListener("error", () => {
    drop(address);
    later(retryAfter);
  });
  image.setAttribute("href", address);
  within.append(image);
  drawn.set(address, tile);
}

/** @param {number} wait */
function later(wait) {
  clearTimeout(timer);
  timer = setTimeout(draw, wait);
}

/** Empties the layer when it or the picture is a new one. @param {Picture | null} shown */
function startAfresh(shown) {
  const now = shown ? shown.address + shown.stamp : "";
  if (now === identity && layer === find("#backdrop")) return;
  if (identity) changes++;
  [identity, layer] = [now, find("#backdrop")];
  drawn.clear();
  if (layer) layer.innerHTML = "<g></g>";
}

function draw() {
  const shown = picture();
  startAfresh(shown);
  const group = layer && layer.firstElementChild;
  if (!shown || !group || !(layer instanceof SVGSVGElement)) return;
  const { left, top, scale } = shown;
  group.setAttribute("transform", `translate(${left} ${top}) scale(${scale})`);
  const { x, y, width, height } = layer.viewBox.baseVal;
  const inView = { x: (x - left) / scale, y: (y - top) / scale, width: width / scale, height: height / scale };
  const density = shown.address ? devicePixelRatio * 1.3 : Math.min(devicePixelRatio, densest);
  const topLevel = Math.ceil(Math.log2(Math.max(shown.width, shown.height) / tileSide));
  const fitting = Math.round(Math.log2(inView.width / (layer.getBoundingClientRect().width * density)));
  const level = Math.max(0, Math.min(fitting, topLevel));

  const all = tilesOf(shown);
  const wanted = [...all].filter(([, tile]) => tile.level === level && overlap(tile.box, inView));
  for (const [address, tile] of wanted) if (!drawn.has(address)) fetchTile(address, tile, group);
  // The old tiles stay under the new until those have all come.
  const needed = new Set(wanted.map(([address]) => address));
  if ([...drawn].some(([address, tile]) => needed.has(address) && !tile.loaded)) return;
  for (const [address, tile] of drawn) if (!all.has(address) || tile.level !== level) drop(address);
}

/** @param {string} address where the terrain is served; a player's tiles are under it */
export function showBackdrop(address) {
  terrainAddress = address;
  draw();
}

document.addEventListener("stagger:view", () => later(restAfter));
