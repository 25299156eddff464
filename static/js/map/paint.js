// The tool in hand, and a stroke of the brush. A whole stroke is one step, and so one undo.
import { find, inputs } from "../dom.js";
import { distance, line, outline } from "./hex.js";
import { say, send, sketch } from "./sketch.js";
import { mapRadius } from "./view.js";

/** @typedef {import("./hex.js").Hex} Hex */

/** @type {{hexes: Map<string, Hex>, last: Hex, shape: SVGElement} | null} */
let stroke = null;

export const tool = () => inputs("#map-tools :checked")[0]?.value ?? "move";
export const painting = () => !["move", "place"].includes(tool());

/** Shows the settings and the help of the chosen tool. */
export function showBrush() {
  for (const group of document.querySelectorAll("#brush [data-for]")) {
    group.toggleAttribute("hidden", !group.getAttribute("data-for")?.split(" ").includes(tool()));
  }
  const help = find("#tool-help");
  if (help) help.textContent = find("#map-tools label:has(:checked)")?.title ?? "";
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
  for (const hex of way) if (distance(hex, [0, 0]) <= mapRadius()) stroke.hexes.set(String(hex), hex);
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
  if (["hide", "reveal"].includes(tool())) return { do: "veil", "f.secret": String(tool() === "hide") };
  const settings = inputs("#brush [data-for]:not([hidden]) input:not([type=hidden])");
  const values = settings.map((input) => [input.name, input.type === "checkbox" ? String(input.checked) : input.value]);
  return { do: "paint", "f.terrain": tool(), ...Object.fromEntries(values) };
}

export function finishStroke() {
  if (!stroke?.hexes.size) return void dropStroke();
  say("");
  send(find("#map-tools label:has(:checked)")?.innerText.trim() ?? "", { ...step(), "f.hexes": JSON.stringify([...stroke.hexes.values()]) }, stroke.shape);
  stroke = null;
}
