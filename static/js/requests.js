// Sends the fight screen's requests, and swaps their replies in unless they are out of date.
//
// A request is a change or a look. A reply holds #screen, #dialog, both or a piece of a dialog, and each is morphed by its id.
// When a change may go is for changes.js to say.
import { find, part, valuesOf } from "./dom.js";
import { settleFocus } from "./focus.js";
import { morphText, sending } from "./morph.js";
import { catchUp } from "./typeahead.js";

/**
 * @typedef {object} Exchange what htmx says of a request
 * @property {XMLHttpRequest} xhr
 * @property {{verb: string, path: string, elt: HTMLElement, formData: FormData}} requestConfig
 * @property {boolean} [shouldSwap]
 */

/**
 * @typedef {object} Sent
 * @property {number} order
 * @property {HTMLDialogElement | null} dialog the one that it came from
 * @property {() => void} releasePick
 */

/** @type {WeakMap<XMLHttpRequest, Sent>} */
const sent = new WeakMap();
let count = 0;
/** For each part, the order of the request that it shows. */
const shown = { screen: 0, dialog: 0 };
let changing = false;
let wantedRevision = -1; // a refresh that had to wait: 0 for any case, else if the screen is behind this

/**
 * @param {"htmx:beforeRequest" | "htmx:beforeSwap"} name
 * @param {(exchange: Exchange, event: Event) => void} listener
 * @param {boolean} [first] whether it goes before this module's own
 */
export function on(name, listener, first = false) {
  document.addEventListener(name, (event) => listener(/** @type {CustomEvent<Exchange>} */ (event).detail, event), first);
}

/**
 * Listens for the end of each request. htmx:afterRequest would not do: it is lost if the sender has left the page, as a closed dialog has.
 * @param {(exchange: Exchange) => void} listener
 */
export function onEnd(listener) {
  on("htmx:beforeRequest", (exchange) => exchange.xhr.addEventListener("loadend", () => listener(exchange)));
}

/** @param {Exchange} exchange */
export const isChange = ({ requestConfig: { verb, elt } }) => verb === "post" && !elt.matches("[data-preview]");

/** @param {XMLHttpRequest} xhr */
export const holdsParts = (xhr) => Boolean(xhr.getResponseHeader("Content-Type")?.startsWith("text/html")) && xhr.responseText.startsWith("<div id=");

export const isChanging = () => changing;

export const revision = () => Number(part("screen").dataset.revision);

/** @param {string} tail */
export const fightPath = (tail) => part("screen").dataset.path + tail;

/** @param {string} path under the fight's address */
export const tailOf = (path) => path.slice(fightPath("").length);

/**
 * Sends a request as the screen's own controls do, with the selection.
 * @param {"get" | "post"} verb
 * @param {string} tail of the fight's address
 * @param {Record<string, string | string[]>} [values]
 */
export function request(verb, tail, values) {
  // htmx queues requests by their element, so each gets one of its own.
  const source = part("app").appendChild(document.createElement("span"));
  source.hidden = true;
  return htmx.ajax(verb, fightPath(tail), { source, values }).catch(() => {}).finally(() => source.remove());
}

/**
 * Draws the screen again for the present selection, once no change is in flight.
 * @param {number} [unlessAt] a revision that needs no refresh
 */
export function refresh(unlessAt = 0) {
  const form = find(".act-form");
  if (!changing) request("get", "", form instanceof HTMLFormElement ? valuesOf(new FormData(form)) : {});
  else if (wantedRevision !== 0) wantedRevision = unlessAt;
}

on("htmx:beforeRequest", (exchange, event) => {
  if (event.defaultPrevented) return;
  const { elt } = exchange.requestConfig;
  sent.set(exchange.xhr, { order: ++count, dialog: elt.closest("dialog"), releasePick: sending((control) => control.form?.id === "pick" || control === elt) });
  if (isChange(exchange)) {
    changing = true;
    shown.screen = count;
    part("app").setAttribute("aria-busy", "true");
  }
});

/**
 * Whether a look has been overtaken. The screen and the dialog do not overtake each other.
 * @param {Sent} look
 * @param {boolean} atScreen
 */
function isLate({ order, dialog }, atScreen) {
  if (atScreen) return changing || order < shown.screen;
  return order < shown.dialog || (dialog !== null && !(dialog.isConnected && dialog.open));
}

/**
 * @param {string} html
 * @param {boolean} afterChange
 */
function draw(html, afterChange) {
  morphText(html);
  htmx.process(part("app"));
  document.dispatchEvent(new Event("stagger:drawn"));
  settleFocus(afterChange);
  catchUp();
}

// htmx's own swap takes its settings from the sender's ancestors, and a closed dialog has none.
on("htmx:beforeSwap", (exchange) => {
  exchange.shouldSwap = false;
  const { xhr } = exchange;
  const request = sent.get(xhr);
  const [hasScreen, hasDialog] = [xhr.responseText.startsWith('<div id="screen"'), xhr.responseText.includes('<div id="dialog"')];
  if (!request || !holdsParts(xhr) || (!isChange(exchange) && isLate(request, hasScreen))) {
    if (changing && hasScreen) wantedRevision = 0;
    return;
  }
  if (hasScreen) {
    shown.screen = Math.max(shown.screen, request.order);
    request.releasePick();
  }
  if (hasDialog) shown.dialog = Math.max(shown.dialog, request.order);
  draw(xhr.responseText, isChange(exchange));
});

onEnd((exchange) => {
  if (!isChange(exchange)) return;
  changing = false;
  part("app").removeAttribute("aria-busy");
  if (wantedRevision === 0 || wantedRevision > revision()) refresh();
  wantedRevision = -1;
});
