// Orders the fight screen's requests, and swaps their replies in.
//
// One change is in flight at a time, and those entered meanwhile wait in backlog.js. A reply holds
// #screen, #dialog or both, and each is morphed by its id. A change that gets no such reply is handed to retry.js.
import { entryOf, halt, hasBacklog, hold, takeNext } from "./backlog.js";
import { find, hit, inputs, part, valuesOf } from "./dom.js";
import { focusQuestion, readyForNext, settleFocus } from "./focus.js";
import { morph, sending, touch } from "./morph.js";
import { confirmed, isUnconfirmed, retry, showFailure, unconfirmed } from "./retry.js";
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
/** The control that sent the last change. @type {HTMLElement | undefined} */
let sender;
let typing = false; // text has been typed since the last change was entered
let repeatable = false; // the next change is meant, even if it is the same as the last

/** The change that the GM entered last. @type {import("./backlog.js").Entry | undefined} */
let lastEntered;
/** The change that was sent last, and whether it had to wait. @type {import("./backlog.js").Entry & {waited?: boolean} | undefined} */
let lastSent;

/** @type {(() => void)[]} what was asked for while a change was in flight */
const queue = [];

/**
 * @param {string} name
 * @param {(exchange: Exchange, event: Event) => void} listener
 */
function on(name, listener) {
  document.addEventListener(name, (event) => listener(/** @type {CustomEvent<Exchange>} */ (event).detail, event));
}

/** @param {string} path */
const tailOf = (path) => path.slice(part("screen").dataset.path?.length);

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

/** Says that the next change is no accidental repeat of the last. */
export function meantAgain() {
  repeatable = !isUnconfirmed();
}

document.addEventListener("input", (event) => {
  if (hit(event, "#screen form input:not([type])")) typing = repeatable = true;
});

function sendWaiting() {
  const entry = changing || isUnconfirmed() ? undefined : takeNext();
  if (!entry) return;
  request("post", entry.tail, entry.values);
  lastSent = { ...entry, waited: true };
  if (entry.values.target) {
    // The reply will show the entry's selection, and the GM may have moved on from that.
    for (const box of inputs("input[name=target]")) touch(box);
    if (entry.values.by) touch(find("select#by"));
    wantedRevision = 0;
  }
}
document.addEventListener("stagger:backlog", sendWaiting);

/**
 * Takes a change from one of the screen's own controls, and reports whether it can be sent at once.
 * @param {HTMLElement} source
 * @param {import("./backlog.js").Entry} entry
 */
function admit(source, entry) {
  const busy = changing || isUnconfirmed();
  const before = lastEntered;
  /** @param {string[]} names */
  const same = (names) => before?.tail === entry.tail && names.every((name) => String(before.values[name]) === String(entry.values[name]));
  const repeat = busy && !repeatable && same(Object.keys(entry.values)) && (isUnconfirmed() || !source.hasAttribute("data-repeats"));
  const isLine = source.id === "line-form";
  const asked = (isLine || source.id === "undo") && find("#answer");
  if (repeat || (isLine && !entry.values.line?.[0]?.trim())) {
    if (asked) focusQuestion();
    return false;
  }
  lastEntered = entry;
  typing = repeatable = false;
  readyForNext(source);
  if (!busy && !asked && (!hasBacklog() || find("#answer"))) {
    lastSent = entry;
    return true;
  }
  // A question's buttons are for that question alone.
  if (source.closest(".question") && !find("input:focus", source)) return false;
  hold({ ...entry, doubtful: source.matches(".act-form") && same(["do", "by", "target"]) }, Boolean(asked) && !busy);
  if (isLine) for (const input of inputs("#line")) input.value = "";
  if (asked) focusQuestion();
  setTimeout(sendWaiting);
  return false;
}

htmx.defineExtension("parts", {
  handleSwap(style, _target, fragment) {
    if (style !== "parts" || !(fragment instanceof DocumentFragment)) return false;
    const parts = [...fragment.children];
    parts.forEach(morph);
    htmx.process(part("app"));
    document.dispatchEvent(new CustomEvent("stagger:drawn", { detail: parts.map((drawn) => drawn.id) }));
    settleFocus(afterChange, typing);
    catchUp();
    return [];
  },
});

/** @param {HTMLElement} source */
function releaseOf(source) {
  const form = source.closest("form");
  return sending((control) => control.form === form && form !== null);
}

// htmx would keep back a control's second request until its first is in, and only then read the fields, whatever they hold by then.
document.addEventListener("htmx:confirm", (event) => {
  const { elt, path } = /** @type {CustomEvent<{elt: HTMLElement, path: string}>} */ (event).detail;
  if (!changing || elt !== sender || !elt.closest("#screen")) return;
  event.preventDefault();
  const values = new FormData(/** @type {HTMLFormElement} */ (part("pick")));
  if (elt instanceof HTMLFormElement) for (const [name, value] of new FormData(elt)) values.append(name, value);
  for (const [name, value] of Object.entries(JSON.parse(elt.getAttribute("hx-vals") ?? "{}"))) values.set(name, String(value));
  admit(elt, entryOf(elt, tailOf(path), values, releaseOf(elt)));
});

on("htmx:beforeRequest", ({ xhr, requestConfig: { verb, path, elt, formData } }, event) => {
  const changes = verb === "post" && !elt.matches("[data-preview]");
  const releaseForm = releaseOf(elt);
  if (changes) {
    const retrying = formData.has("retry");
    const own = elt.closest("#screen");
    const goes = own ? admit(elt, entryOf(elt, tailOf(path), formData, releaseForm)) : !changing && (retrying || !isUnconfirmed());
    if (!retrying && !changing && isUnconfirmed()) retry();
    if (!goes) return event.preventDefault();
    if (!own && !retrying) [lastSent, typing] = [undefined, false];
    if (formData.has("cancel")) halt();
  }
  sent.set(xhr, { order: ++count, changes, releasePick: sending((control) => control.form?.id === "pick" || control === elt), releaseForm });
  if (changes) {
    changing = true;
    sender = elt;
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
  if (request.changes && exchange.xhr.status < 300) {
    request.releaseForm();
    lastSent?.release();
  }
});

on("htmx:afterRequest", ({ xhr, requestConfig: { path, formData } }) => {
  const request = sent.get(xhr);
  if (!request) return;
  sent.delete(xhr);
  if (!request.changes) {
    if (!holdsParts(xhr)) showFailure(xhr);
    else setTimeout(sendWaiting); // a player may have given the answer that it was waiting for
    return;
  }
  changing = false;
  part("app").removeAttribute("aria-busy");
  if (holdsParts(xhr)) confirmed(xhr.status < 300);
  else unconfirmed(xhr, path, formData, request.releaseForm);
  if (xhr.status >= 300 && !isUnconfirmed()) {
    // A form shows its own failure, unless the next entry has already taken its place.
    const overtaken = lastSent?.waited || typing || hasBacklog();
    halt(overtaken ? lastSent : undefined, find("#screen .problem, #notices [role=alert] bdi, #screen form > .notice[role=alert]")?.textContent ?? "");
  }
  setTimeout(() => {
    sendWaiting();
    queue.splice(0).forEach(whenIdle);
  });
  if (wantedRevision === 0 || wantedRevision > revision()) refresh();
  wantedRevision = -1;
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
