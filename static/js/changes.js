// Lets the GM's changes go to the server one at a time, in the order of entry, and none of them twice.
//
// Those that cannot go yet wait in backlog.js. One that gets no proper reply is handed to retry.js.
import { entryOf, halt, hasBacklog, hold, takeNext } from "./backlog.js";
import { find, hit, inputs, part } from "./dom.js";
import { focusQuestion, isTyping, readyForNext } from "./focus.js";
import { sending, touch } from "./morph.js";
import { holdsParts, isChange, isChanging, on, onEnd, refresh, request, tailOf } from "./requests.js";
import { confirmed, isUnconfirmed, retry, showFailure, unconfirmed } from "./retry.js";

/** @typedef {import("./backlog.js").Entry} Entry */

/** The change that the GM entered last. @type {Entry | undefined} */
let lastEntered;
/** The entry that was sent last, and whether it had to wait. @type {Entry & {waited?: boolean} | undefined} */
let lastSent;
/** What sent the last request that was a change, and how its form is cleared. @type {{source: HTMLElement, release: () => void} | undefined} */
let sender;
let repeatable = false; // the next change is meant, even if it is the same as the last
/** @type {(() => void)[]} */
const wantingScreen = [];

const isBusy = () => isChanging() || isUnconfirmed();
/** What waits for a question does not keep back the changes that deal with it. */
const mayGoNow = () => !isBusy() && (!hasBacklog() || Boolean(find("#answer")));

/**
 * Runs something on the screen that the changes in flight will bring, such as pressing a button that is not there yet.
 * A change whose values are known belongs in the backlog instead, where it keeps its place.
 * @param {() => void} then
 */
export function onFreshScreen(then) {
  if (isChanging()) wantingScreen.push(then);
  else then();
}

/** Says that the next change is no accidental repeat of the last. */
export function meantAgain() {
  repeatable = !isUnconfirmed();
}

/** @param {Entry} entry */
const post = (entry) => request("post", entry.tail, entry.values).then(entry.over);

/**
 * Takes a change that has no control of its own.
 * @param {Entry} entry
 */
export function enter(entry) {
  lastEntered = entry;
  readyForNext();
  if (!mayGoNow()) return hold(entry, false);
  post(entry);
  lastSent = entry;
}

function sendWaiting() {
  const entry = isBusy() ? undefined : takeNext();
  if (!entry) return;
  post(entry);
  lastSent = { ...entry, waited: true };
  if (entry.values.target) {
    // The reply will show the entry's selection, and the GM may have moved on from that.
    for (const box of inputs("input[name=target]")) touch(box);
    if (entry.values.by) touch(find("select#by"));
    refresh();
  }
}

/**
 * Whether an entry has the address of the one before it, and the same values under some names.
 * @param {Entry} entry
 * @param {string[]} [names] all of them, if left out
 */
function likeLast({ tail, values }, names = Object.keys({ ...values, ...lastEntered?.values })) {
  return lastEntered?.tail === tail && names.every((name) => String(lastEntered?.values[name]) === String(values[name]));
}

/**
 * Takes a change from one of the screen's own controls, and reports whether it can be sent at once.
 * @param {HTMLElement} source
 * @param {Entry} entry
 */
function admit(source, entry) {
  const repeat = isBusy() && !repeatable && !isTyping() && likeLast(entry) && (isUnconfirmed() || !source.hasAttribute("data-repeats"));
  const isLine = source.id === "line-form";
  const asked = (isLine || source.id === "undo") && Boolean(find("#answer"));
  if (repeat || (isLine && !entry.values.line?.[0]?.trim())) {
    if (asked) focusQuestion();
    return false;
  }
  const doubtful = source.matches(".act-form") && likeLast(entry, ["do", "by", "target"]);
  lastEntered = entry;
  repeatable = false;
  readyForNext(source);
  if (!asked && mayGoNow()) {
    lastSent = entry;
    return true;
  }
  // A question's buttons are for that question alone.
  if (source.closest(".question") && !find("input:focus", source)) return false;
  hold({ ...entry, doubtful }, asked && !isBusy());
  if (isLine) for (const input of inputs("#line")) input.value = "";
  if (asked) focusQuestion();
  setTimeout(sendWaiting);
  return false;
}

/** @param {HTMLElement} source */
function releaseOf(source) {
  const form = source.closest("form");
  return sending((control) => control.form === form && form !== null);
}

// htmx would keep back a control's second request until its first is in, and only then read the fields, whatever they hold by then.
document.addEventListener("htmx:confirm", (event) => {
  const { elt, path } = /** @type {CustomEvent<{elt: HTMLElement, path: string}>} */ (event).detail;
  if (!isChanging() || elt !== sender?.source || !elt.closest("#screen")) return;
  event.preventDefault();
  const values = new FormData(/** @type {HTMLFormElement} */ (part("pick")));
  if (elt instanceof HTMLFormElement) for (const [name, value] of new FormData(elt)) values.append(name, value);
  if (elt instanceof HTMLInputElement && elt.checked) values.set(elt.name, elt.value);
  for (const [name, value] of Object.entries(JSON.parse(elt.getAttribute("hx-vals") ?? "{}"))) values.set(name, String(value));
  admit(elt, entryOf(elt, tailOf(path), values, releaseOf(elt)));
});

/**
 * @param {import("./requests.js").Exchange} exchange
 * @param {Event} event
 */
function gate(exchange, event) {
  if (!isChange(exchange)) return;
  const { path, elt, formData } = exchange.requestConfig;
  const [release, retrying, own] = [releaseOf(elt), formData.has("retry"), elt.closest("#screen")];
  const goes = own ? admit(elt, entryOf(elt, tailOf(path), formData, release)) : !isChanging() && (retrying || !isUnconfirmed());
  if (!retrying && !isChanging() && isUnconfirmed()) retry();
  if (!goes) return event.preventDefault();
  if (elt.closest("dialog")) {
    lastSent = undefined;
    readyForNext();
  }
  if (formData.has("cancel")) halt();
  sender = { source: elt, release };
}
on("htmx:beforeRequest", gate, true);

/** @param {import("./requests.js").Exchange} exchange */
function clearAccepted(exchange) {
  if (!isChange(exchange) || !holdsParts(exchange.xhr) || exchange.xhr.status >= 300) return;
  sender?.release();
  lastSent?.release?.();
}
on("htmx:beforeSwap", clearAccepted, true);

function haltAfterRefusal() {
  // A form shows its own failure, unless the next entry has already taken its place.
  const overtaken = lastSent?.waited || isTyping() || hasBacklog();
  const reason = find("#screen .problem, #notices [role=alert] bdi, #screen form > .notice[role=alert], #map-refusal");
  halt(overtaken ? lastSent : undefined, reason?.textContent ?? "");
}

onEnd((exchange) => {
  const { xhr, requestConfig } = exchange;
  if (!isChange(exchange)) {
    if (!holdsParts(xhr)) showFailure(xhr);
    else setTimeout(sendWaiting); // a player may have given the answer that it was waiting for
    return;
  }
  if (holdsParts(xhr)) confirmed(xhr.status < 300);
  else unconfirmed(xhr, tailOf(requestConfig.path), requestConfig.formData, sender?.release);
  if (xhr.status >= 300 && !isUnconfirmed()) haltAfterRefusal();
  setTimeout(() => {
    sendWaiting();
    wantingScreen.splice(0).forEach(onFreshScreen);
  });
});

document.addEventListener("stagger:backlog", sendWaiting);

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
