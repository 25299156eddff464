// A line drawn on the map: the ruler, or a known distance on the picture, to which the hexes are then fitted.
import { find, hit, inputs } from "../dom.js";
import { follower } from "./ask.js";
import { picture } from "./backdrop.js";
import { centre, hexAt, hexWidth } from "./hex.js";
import { tool } from "./paint.js";
import { say, send, sketch } from "./sketch.js";

/** @typedef {import("./hex.js").Point} Point */

/** @type {{from: Point, to: Point, shape: SVGElement, done: boolean} | null} */
let line = null;

export const measuring = () => tool() === "ruler" || (tool() === "picture" && picture() !== null);

/** Whether a line has been begun, and not yet ended. */
export const lineInHand = () => line !== null && !line.done;

const readRuler = follower(
  () => (line && tool() === "ruler" ? `/ruler?from=${hexAt(line.from)}&to=${hexAt(line.to)}` : ""),
  ({ text }) => say(text),
);

/** @returns {boolean} whether there was a line to give up */
export function dropLine() {
  if (!line) return false;
  line.shape.remove();
  line = null;
  find("#known-distance")?.toggleAttribute("hidden", true);
  say("");
  return true;
}

/**
 * Begins a line, or draws it on to a point. The ruler's goes between the centres of hexes.
 * @param {Point} point
 */
export function lineTo(point) {
  const to = tool() === "ruler" ? centre(hexAt(point)) : point;
  if (line?.done) dropLine();
  if (line?.to.x === to.x && line.to.y === to.y) return;
  line ??= { from: to, to, shape: sketch("path", { class: "measure" }), done: false };
  line.to = to;
  line.shape.setAttribute("d", `M${line.from.x} ${line.from.y}L${to.x} ${to.y}`);
  readRuler();
}

/** @param {{from: Point, to: Point}} ends */
const lengthOf = ({ from, to }) => Math.hypot(to.x - from.x, to.y - from.y);

/** Leaves the line on the map. On the picture, it asks how long that is. */
export function endLine() {
  if (!line || lengthOf(line) === 0) return void dropLine();
  line.done = true;
  const [hexes] = inputs("#known-hexes");
  if (tool() !== "picture" || !hexes) return;
  find("#known-distance")?.toggleAttribute("hidden", false);
  hexes.value = "";
  hexes.placeholder = (lengthOf(line) / hexWidth).toFixed(1);
  hexes.focus();
}

function fitHexes() {
  const [shown, [hexes]] = [picture(), inputs("#known-hexes")];
  if (!line || !shown || !hexes) return;
  if (!(Number(hexes.value.replace(",", ".")) >= 1)) return say("Type how many hexes long the line is: 1 or more.", true);
  /** @type {(length: number) => string} */
  const pixels = (length) => (length / shown.scale).toFixed(2);
  const start = { "f.x": pixels(line.from.x - shown.left), "f.y": pixels(line.from.y - shown.top) };
  send("Fit the hexes", { do: "fit_picture", ...start, "f.span": pixels(lengthOf(line)), "f.hexes": hexes.value });
  dropLine();
}

document.addEventListener("click", (event) => hit(event, "#fit-hexes") && fitHexes());
document.addEventListener("keydown", (event) => event.key === "Enter" && hit(event, "#known-hexes") && fitHexes());
