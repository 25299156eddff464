// Lets a player point at the map: to move their token, to pick a foe, or to aim a power.
// Nothing is sent until the server has said what it would come to, and the player has tapped Go.
import { find, hit, inputs, part } from "../dom.js";
import { call, reasonOf } from "../http.js";
import { pointOf } from "../map/gestures.js";
import { hexAt, outline, placeOf } from "../map/hex.js";
import { holdView, toMap } from "../map/view.js";
import { send, valuesOf } from "./send.js";

/** @typedef {import("../map/hex.js").Hex} Hex */
/** @typedef {{text: string, refused: boolean, hexes: Hex[] | null}} Quote */

const patience = 4000;
const slop = 6; // pixels that a tap may wander

/** What is being pointed out. A move has no power. @type {{character: string, power: string, at: Hex | null} | null} */
let plan = null;
/** @type {Quote | null} */
let quote = null;
let asking = false;

const forms = () => [.../** @type {NodeListOf<HTMLFormElement>} */ (document.querySelectorAll("form.pointing"))];

/** @param {HTMLFormElement} form */
const characterOf = (form) => valuesOf(form).get("character") || "";

const movers = () => forms().filter((form) => form.hasAttribute("data-moves"));

/** @param {MouseEvent} event */
const hexUnder = (event) => hexAt(toMap(pointOf(event)));

/** @param {Hex} hex */
function tokensAt(hex) {
  return [...document.querySelectorAll("#tokens .token")].filter((token) => String(placeOf(token)) === String(hex));
}

/** A token's title starts with its name. @type {(token: Element, name: string) => boolean} */
function isCalled(token, name) {
  const title = token.querySelector("title");
  const text = (title && title.textContent) || "";
  return text.startsWith(`${name}, `);
}

/** The plan as a form, or null if it can no longer be sent. */
function planned() {
  const now = plan;
  const form = now && (now.power ? forms() : movers()).find((one) => characterOf(one) === now.character);
  if (!now || !form) return null;
  const values = valuesOf(form);
  values.set("deed", now.power ? "use" : "move");
  if (now.power) values.set("f.power", now.power);
  values.set(now.power ? "f.at" : "f.to", JSON.stringify(now.at));
  return values;
}

/** Draws the plan, as must be done again after each update. */
export function drawPlan() {
  const [bar, tokens, old] = [find("#pointer"), find("#tokens"), find("#plan")];
  if (!planned()) plan = null;
  if (old) old.remove();
  if (bar) bar.hidden = !plan;
  if (!plan || !tokens) return;
  const waiting = plan.at ? "…" : `Tap the map to aim ${plan.power}.`;
  part("quote").textContent = quote ? quote.text : waiting;
  part("point-go").toggleAttribute("disabled", !quote || quote.refused);
  const shape = document.createElementNS("http://www.w3.org/2000/svg", "path");
  const quoted = (quote && quote.hexes) || [];
  const hexes = quoted.length === 0 && plan.at ? [plan.at] : quoted;
  shape.setAttribute("id", "plan");
  shape.setAttribute("class", quote && quote.refused ? "refused" : "");
  shape.setAttribute("d", hexes.map(outline).join(""));
  tokens.append(shape);
}

/** Asks what the plan comes to, one request at a time, until the answer is for where it now points. */
async function askQuote() {
  const [asked, values] = [plan, planned()];
  if (asking || !asked || !asked.at || !values) return;
  asking = true;
  /** @type {Quote} */
  const answer = await call(`${location.pathname}/quote?${values}`, patience)
    .then(async (response) => (response.ok ? response.json() : { text: await reasonOf(response), refused: true }))
    .catch(() => ({ text: "The server did not answer. Tap again.", refused: true }));
  asking = false;
  if (plan !== asked) return void askQuote();
  quote = answer;
  drawPlan();
}

/** @param {typeof plan} next */
function setPlan(next) {
  plan = next;
  quote = null;
  drawPlan();
  askQuote();
}

/** Follows an update, which may have changed what the plan comes to. */
export function refreshPlan() {
  drawPlan();
  askQuote();
}

/**
 * Lets the player's own token be dragged. Anywhere else, a drag pans the map.
 * @param {PointerEvent} event
 * @returns {import("../map/gestures.js").Drag | null}
 */
export function claimDrag(event) {
  const from = hexUnder(event);
  const mover = movers().find((form) => tokensAt(from).some((token) => isCalled(token, form.dataset.name || "")));
  if (!mover || (plan && plan.power)) return null;
  /** @param {PointerEvent} now */
  const move = (now) => {
    const at = hexUnder(now);
    holdView();
    if (String(at) === String(from)) setPlan(null);
    else if (!plan || String(at) !== String(plan.at)) setPlan({ character: characterOf(mover), power: "", at });
  };
  return { move, end() {}, cancel: () => setPlan(null) };
}

/** Picks a foe that stands on a hex as the one to attack. @param {Hex} hex */
function pickFoe(hex) {
  const foes = inputs("[data-deed=attack] [name=target]");
  const foe = foes.find((input) => tokensAt(hex).some((token) => isCalled(token, input.value)));
  if (!foe || !foe.form || foe.closest("details:not([open])")) return false;
  foe.checked = true;
  setPlan(null);
  foe.form.scrollIntoView({ block: "center" });
  return true;
}

/** @param {Hex} at */
function tap(at) {
  const mover = movers()[0];
  if (plan && plan.power) return setPlan({ ...plan, at });
  if (pickFoe(at) || !mover) return;
  if (tokensAt(at).some((token) => token.matches(".yours"))) return setPlan(null);
  setPlan({ character: plan ? plan.character : characterOf(mover), power: "", at });
}

let pressed = { x: 0, y: 0 };
document.addEventListener("pointerdown", (event) => (pressed = pointOf(event)));
document.addEventListener("pointerup", (event) => {
  const still = Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) < slop;
  if (still && event.isPrimary && hit(event, "#stage") && !hit(event, ".zoom")) tap(hexUnder(event));
});

// A thumb on the map scrolls the page, unless it has come down on a token that it can move.
document.addEventListener(
  "touchstart",
  (event) => {
    const touch = event.touches[0];
    if (!touch || movers().length === 0 || !hit(event, "#stage") || hit(event, ".zoom")) return;
    const under = tokensAt(hexAt(toMap({ x: touch.clientX, y: touch.clientY })));
    if (under.some((token) => token.matches(".yours"))) event.preventDefault();
  },
  { passive: false },
);

document.addEventListener("click", async (event) => {
  const aim = hit(event, "[data-aim]");
  if (aim instanceof HTMLButtonElement && aim.form) {
    setPlan({ character: characterOf(aim.form), power: aim.dataset.aim || "", at: null });
    part("map").scrollIntoView({ block: "center" });
  }
  if (hit(event, "#point-cancel")) setPlan(null);
  const values = hit(event, "#point-go") && planned();
  if (values && (await send(values))) setPlan(null);
});
