// Orders the fight screen's requests, and swaps their replies in.
//
// One change is in flight at a time. A reply holds #screen, #dialog or both, and each is morphed
// by its id. A change that gets no such reply is handed to retry.js.
import { find, hit, part, valuesOf } from "./dom.js";
import { settleFocus } from "./focus.js";
import { morph, sending } from "./morph.js";
import { confirmed, showFailure, unconfirmed, unconfirmedChange } from "./retry.js";

/**
 * @typedef {object} Exchange what htmx says of a request
 * @property {XMLHttpRequest} xhr
 * @property {{verb: string, path: string, elt: HTMLElement, formData: FormData}} requestConfig
 * @property {boolean} [shouldSwap]
 */

/**
 * @typedef {object} Sent
 * @property {number} order
 * @property {boolean} changes
 * @property {() => void} releasePick
 * @property {() => void} releaseForm
 */

/** @type {WeakMap<XMLHttpRequest, Sent>} */
const sent = new WeakMap();
let count = 0;
let shownFrom = 0; // replies to earlier looks than this are out of date
let changing = false;
let wantedRevision = -1; // a refresh that had to wait: 0 for any case, else if the screen is behind this
let afterChange = false;

/** @type {(() => void)[]} what was asked for while a change was in flight */
const queue = [];

/**
 * @param {string} name
 * @param {(exchange: Exchange, event: Event) => void} listener
 */
function on(name, listener) {
  document.addEventListener(name, (event) => listener(/** @type {CustomEvent<Exchange>} */ (event).detail, event));
}

export const revision = () => Number(part("screen").dataset.revision);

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
  return htmx.ajax(verb, part("screen").dataset.path + tail, { source, values }).catch(() => {}).finally(() => source.remove());
}

/**
 * Draws the screen again for the present selection.
 * @param {number} [unlessAt] a revision that needs no refresh
 */
export function refresh(unlessAt = 0) {
  const form = find(".act-form");
  if (!changing) request("get", "", form instanceof HTMLFormElement ? valuesOf(new FormData(form)) : {});
  else if (wantedRevision !== 0) wantedRevision = unlessAt;
}

/**
 * Runs something once no change is in flight, so that fast typing is never lost.
 * @param {() => void} then
 */
export function whenIdle(then) {
  if (changing) queue.push(then);
  else then();
}

htmx.defineExtension("parts", {
  handleSwap(style, _target, fragment) {
    if (style !== "parts" || !(fragment instanceof DocumentFragment)) return false;
    const parts = [...fragment.children];
    parts.forEach(morph);
    htmx.process(part("app"));
    document.dispatchEvent(new CustomEvent("stagger:drawn", { detail: parts.map((drawn) => drawn.id) }));
    settleFocus(afterChange);
    return [];
  },
});

on("htmx:beforeRequest", ({ xhr, requestConfig: { verb, elt, formData } }, event) => {
  const changes = verb === "post" && !elt.matches("[data-preview]");
  if (changes && (changing || !unconfirmedChange(formData))) return event.preventDefault();
  const form = elt.closest("form");
  sent.set(xhr, {
    order: ++count,
    changes,
    releasePick: sending((control) => control.form?.id === "pick" || control === elt),
    releaseForm: sending((control) => control.form === form && form !== null),
  });
  if (changes) {
    changing = true;
    shownFrom = count;
    part("app").setAttribute("aria-busy", "true");
  }
});

/** @param {XMLHttpRequest} xhr */
const holdsParts = (xhr) => xhr.getResponseHeader("Content-Type")?.startsWith("text/html") && xhr.responseText.startsWith("<div id=");

on("htmx:beforeSwap", (exchange) => {
  const request = sent.get(exchange.xhr);
  const redrawsScreen = exchange.xhr.responseText.startsWith('<div id="screen"');
  const late = request && !request.changes && (request.order < shownFrom || (changing && redrawsScreen));
  if (!request || late || !holdsParts(exchange.xhr)) {
    exchange.shouldSwap = false;
    if (late && changing && redrawsScreen) wantedRevision = 0;
    return;
  }
  if (redrawsScreen) {
    shownFrom = Math.max(shownFrom, request.order);
    request.releasePick();
  }
  afterChange = request.changes;
  if (request.changes && exchange.xhr.status < 300) request.releaseForm();
});

on("htmx:afterRequest", ({ xhr, requestConfig: { path, formData } }) => {
  const request = sent.get(xhr);
  if (!request) return;
  sent.delete(xhr);
  if (!request.changes) {
    if (!holdsParts(xhr)) showFailure(xhr);
    return;
  }
  changing = false;
  part("app").removeAttribute("aria-busy");
  if (holdsParts(xhr)) confirmed(xhr.status < 300);
  else unconfirmed(xhr, path, formData, request.releaseForm);
  if (wantedRevision === 0 || wantedRevision > revision()) refresh();
  wantedRevision = -1;
  setTimeout(() => queue.splice(0).forEach(whenIdle));
});

// The second click of a double click would meet a fresh form, and so act again. Only Undo and Redo are meant to repeat.
document.addEventListener(
  "click",
  (event) => {
    const button = hit(event, "#app button[hx-post], #app form button:not([type=button])");
    if (button && event.detail > 1 && !button.hasAttribute("data-repeats")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);

// So would Enter held down.
document.addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && !find("textarea:focus") && event.preventDefault(), true);
