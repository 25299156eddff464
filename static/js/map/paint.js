// The tool in hand, and a stroke of the brush. A whole stroke is one step, and so one undo.
import { find, inputs } from "../dom.js";
import { distance, line, outline } from "./hex.js";
import { say, send, sketch } from "./sketch.js";
import { onMap } from "./view.js";

/** @typedef {import("./hex.js").Hex} Hex */

/** @type {{hexes: Map<string, Hex>, last: Hex, shape: SVGElement} | null} */
let stroke = null;

export const tool = () => inputs("#map-tools :checked")[0]?.value ?? "move";
/** @param {string} selector */
const chosen = (selector) => find(`${selector} :checked`)?.getAttribute("value") ?? "";

/** Whether the tool is a brush. The fog's is one only while the map has fog. */
export const painting = () =>
  tool() === "fog" ? !find("#fog-controls.off") : !["move", "place", "ruler", "picture"].includes(tool());

/**
 * @param {Hex} middle
 * @returns {Hex[]} the hexes under the brush
 */
function dab(middle) {
  const size = tool() === "fog" ? Number(chosen("#fog-size")) : 0;
  const offsets = Array.from({ length: 2 * size + 1 }, (_, i) => i - size);
  const square = offsets.flatMap((q) => offsets.map((r) => /** @type {Hex} */ ([middle[0] + q, middle[1] + r])));
  return square.filter((hex) => distance(hex, middle) <= size && onMap(hex));
}

/** Shows the settings and the help of the chosen tool. */
export function showBrush() {
  for (const group of document.querySelectorAll("#brush [data-for]")) {
    group.toggleAttribute("hidden", !group.getAttribute("data-for")?.split(" ").includes(tool()));
  }
  const help = find("#tool-help");
  if (help) help.textContent = find("#map-tools :checked")?.closest("label")?.title ?? "";
}

/**
 * Begins a stroke, or draws it on to a hex. What lies off the map is left out.
 * @param {Hex} to
 */
export function strokeTo(to) {
  const way = stroke ? line(stroke.last, to) : [to];
  stroke ??= { hexes: new Map(), last: to, shape: sketch("path", { class: `stroke with-${tool()}` }) };
  stroke.last = to;
  const before = stroke.hexes.size;
  for (const hex of way.flatMap(dab)) stroke.hexes.set(String(hex), hex);
  if (stroke.hexes.size > before) stroke.shape.setAttribute("d", [...stroke.hexes.values()].map(outline).join(""));
}

/** @returns {boolean} whether there was a stroke to give up */
export function dropStroke() {
  const had = stroke !== null;
  stroke?.shape.remove();
  stroke = null;
  return had;
}

/** @returns {Record<string, string>} */
function step() {
  if (tool() === "fog") return { do: chosen("#fog-way") };
  if (["hide", "reveal"].includes(tool())) return { do: "veil", "f.secret": String(tool() === "hide") };
  const settings = inputs("#brush [data-for]:not([hidden]) input:not([type=hidden])");
  const values = settings.map((input) => [input.name, input.type === "checkbox" ? String(input.checked) : input.value]);
  return { do: "paint", "f.terrain": tool(), ...Object.fromEntries(values) };
}

export function finishStroke() {
  if (!stroke?.hexes.size) return void dropStroke();
  say("");
  send(find("#map-tools :checked")?.closest("label")?.innerText.trim() ?? "", { ...step(), "f.hexes": JSON.stringify([...stroke.hexes.values()]) }, stroke.shape);
  stroke = null;
}
