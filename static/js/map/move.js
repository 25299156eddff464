// A token in the GM's hand: its ghost, the cost of putting it down here, and the step that does so.
import { find } from "../dom.js";
import { call, reasonOf } from "../http.js";
import { centre, placeOf } from "./hex.js";
import { say, send, sketch } from "./sketch.js";
import { fightPath } from "../fight/screen.js";

/** @typedef {import("./hex.js").Hex} Hex */

/**
 * @typedef {object} Held
 * @property {string} id or the ids of a group from the tray, with spaces between
 * @property {string} name
 * @property {Hex | null} from null for a token from the tray
 * @property {Hex | null} to
 * @property {boolean} free
 * @property {SVGElement} ghost
 */

/** @type {Held | null} */
let held = null;
let asking = false;

export const holding = () => held?.id;

/** @param {Element} source a token, or a button of the tray */
export function pickUp(source) {
  letGo();
  const placed = source.matches(".token");
  const id = source.getAttribute(placed ? "data-target" : "data-place") ?? "";
  const colour = [...source.classList].find((name) => name.startsWith("side-"));
  const ghost = sketch("g", { class: "ghost" });
  sketch("path", { class: "trail" }, ghost);
  const token = sketch("g", { class: `token ${colour}`, display: "none" }, ghost);
  sketch("circle", { class: "disc", r: "18" }, token);
  sketch("text", { class: "initials", y: "5" }, token).textContent = source.getAttribute("data-initials") ?? find(".initials", source)?.textContent ?? "";
  const name = (placed ? find(`#c${id} .name bdi`) : source)?.textContent ?? "";
  held = { id, name, from: placed ? placeOf(source) : null, to: null, free: false, ghost };
  say(`${held.name}: pick a hex.`);
}

export function letGo() {
  if (!held) return;
  held.ghost.remove();
  held = null;
  say("");
}

/** @param {Held} token */
const query = ({ id, to, free }) => String(new URLSearchParams({ token: id.split(" ")[0] ?? "", to: String(to), free: String(free) }));

/** @param {Held} token */
const astir = ({ from, to }) => to !== null && String(to) !== String(from);

/** Asks the server about one hex at a time, and then about wherever the token has got to. */
async function quote() {
  if (asking || !held || !astir(held)) return;
  asking = true;
  const asked = query(held);
  /** @type {{text: string, refused: boolean}} */
  let answer = { text: "the cost is unknown, since the server did not answer", refused: false };
  try {
    const response = await call(fightPath(`/quote?${asked}`), 3000);
    if (response.ok) answer = await response.json();
    else if (response.status < 500) answer = { text: await reasonOf(response), refused: true };
  } catch {
    // The move can still be sent, and is then retried like any other change.
  }
  asking = false;
  if (!held) return;
  if (query(held) !== asked) return quote();
  say(answer.refused ? answer.text : `${held.name} · ${answer.text}`, answer.refused);
  held.ghost.classList.toggle("refused", answer.refused);
}

/**
 * @param {Hex} to
 * @param {boolean} free whether it would be placed, at no cost
 */
export function carry(to, free) {
  if (!held || query(held) === query({ ...held, to, free })) return;
  Object.assign(held, { to, free });
  const [start, end] = [centre(held.from ?? to), centre(to)];
  const [trail, token] = held.ghost.children;
  trail?.setAttribute("d", `M${start.x} ${start.y}L${end.x} ${end.y}`);
  token?.setAttribute("transform", `translate(${end.x} ${end.y})`);
  token?.removeAttribute("display");
  if (astir(held)) return void quote();
  held.ghost.classList.remove("refused");
  say(`${held.name}: pick a hex.`);
}

export function putDown() {
  if (!held || !astir(held)) return letGo();
  const free = held.free || held.id.includes(" ");
  const fields = { do: free ? "place" : "move", "f.target": held.id.split(" "), "f.to": String(held.to) };
  send(`${free ? "Place" : "Move"} ${held.name}`, fields, held.ghost);
  held = null;
  say("");
}

/** Sends the token in hand back to the tray. */
export function takeOff() {
  if (held?.from) send(`Take ${held.name} off the map`, { do: "lift", "f.target": held.id });
  letGo();
}
