// A token in the GM's hand: its ghost, the cost of putting it down here, and the step that does so.
import { find } from "../dom.js";
import { ask, follower } from "./ask.js";
import { centre, outline, placeOf } from "./hex.js";
import { say, send, sketch } from "./sketch.js";

/** @typedef {import("./hex.js").Hex} Hex */

/**
 * @typedef {object} Held
 * @property {string} id or the ids of a group from the tray, with spaces between
 * @property {string} name
 * @property {Hex | null} from null for a token from the tray
 * @property {Hex | null} to
 * @property {Hex[]} via the hexes that it must pass through
 * @property {boolean} free
 * @property {SVGElement} ghost
 */

/** @type {Held | null} */
let held = null;

export const holding = () => held?.id;

/** @param {Element} source a token, or a button of the tray */
export function pickUp(source) {
  letGo();
  const placed = source.matches(".token");
  const id = source.getAttribute(placed ? "data-target" : "data-place") ?? "";
  const colour = [...source.classList].find((name) => name.startsWith("side-"));
  const ghost = sketch("g", { class: "ghost" });
  const reach = sketch("path", { class: "reach" }, ghost);
  sketch("path", { class: "trail" }, ghost);
  const token = sketch("g", { class: `token ${colour}`, display: "none" }, ghost);
  sketch("circle", { class: "disc", r: "18" }, token);
  sketch("text", { class: "initials", y: "5" }, token).textContent = source.getAttribute("data-initials") ?? find(".initials", source)?.textContent ?? "";
  const name = (placed ? find(`#c${id} .name bdi`) : source)?.textContent ?? "";
  held = { id, name, from: placed ? placeOf(source) : null, to: null, via: [], free: false, ghost };
  if (placed) ask(`/reach?token=${id}`).then(({ area = "" }) => reach.setAttribute("d", area));
  say(`${held.name}: pick a hex.`);
}

export function letGo() {
  if (!held) return;
  held.ghost.remove();
  held = null;
  say("");
}

/** @param {Held} token */
const viaOf = ({ via, free }) => (via.length > 0 && !free ? JSON.stringify(via) : "");

/** @param {Held} token */
function query(token) {
  const { id, to, free } = token;
  return String(new URLSearchParams({ token: id.split(" ")[0] ?? "", to: String(to), via: viaOf(token), free: String(free) }));
}

/** @param {Held} token */
const astir = (token) => token.to !== null && (String(token.to) !== String(token.from) || viaOf(token) !== "");

/**
 * @param {Held} token
 * @param {string} [path] or else it is a straight line
 */
function drawTrail({ from, to, ghost }, path) {
  const [start, end] = [centre(from ?? to ?? [0, 0]), centre(to ?? [0, 0])];
  find(".trail", ghost)?.setAttribute("d", path ?? `M${start.x} ${start.y}L${end.x} ${end.y}`);
}

const quote = follower(
  () => (held && astir(held) ? `/quote?${query(held)}` : ""),
  ({ text, refused, trail }) => {
    if (!held) return;
    say(refused ? text : `${held.name} · ${text}`, refused);
    held.ghost.classList.toggle("refused", refused);
    drawTrail(held, trail);
  },
);

/** Has the token in hand go by way of the hex that it is over. */
export function passThrough() {
  if (!held?.from || !held.to || !astir(held)) return;
  held.via.push(held.to);
  sketch("path", { class: "via", d: outline(held.to) }, held.ghost);
}

/**
 * @param {Hex} to
 * @param {boolean} free whether it would be placed, at no cost
 */
export function carry(to, free) {
  if (!held || query(held) === query({ ...held, to, free })) return;
  Object.assign(held, { to, free });
  const token = find(".token", held.ghost);
  token?.setAttribute("transform", `translate(${centre(to).x} ${centre(to).y})`);
  token?.removeAttribute("display");
  held.ghost.classList.toggle("free", free);
  if (astir(held)) return void quote();
  drawTrail(held);
  held.ghost.classList.remove("refused");
  say(`${held.name}: pick a hex.`);
}

export function putDown() {
  if (!held || !astir(held)) return letGo();
  const free = held.free || held.id.includes(" ");
  const fields = { do: free ? "place" : "move", "f.target": held.id.split(" "), "f.to": String(held.to) };
  send(`${free ? "Place" : "Move"} ${held.name}`, viaOf(held) ? { ...fields, "f.via": viaOf(held) } : fields, held.ghost);
  held.ghost.classList.add("free");
  held = null;
  say("");
}

/** Sends the token in hand back to the tray. */
export function takeOff() {
  if (held?.from) send(`Take ${held.name} off the map`, { do: "lift", "f.target": held.id });
  letGo();
}

/**
 * Opens or closes the door in a hex.
 * @param {Hex} hex
 * @returns {boolean} whether there is one
 */
export function swingDoor(hex) {
  const door = find(`#terrain .door[data-at="${hex}"]`);
  const open = !door?.matches(".open");
  if (door) send(`${open ? "Open" : "Close"} the door`, { do: "door", "f.at": String(hex), "f.open": String(open) });
  return door !== null;
}
