// Puts every change that htmx is about to post through the outbox, and tells the outbox how each went.
import { showOutbox } from "./backlog.js";
import { find, hit, inputs, part } from "./dom.js";
import { keep, sending } from "./drafts.js";
import { isDrawn, onRequest, troubleOf } from "./http.js";
import { token } from "./login.js";
import { Outbox, asNumber } from "./outbox.js";

/** @typedef {import("./outbox.js").Entry} Entry */

let typing = false;
let leaving = false;
/** The change that failed last. "Do it anyway" sends it again from a form of its own. @type {Entry | null} */
let refused = null;

/** Whether the GM has begun another entry since the last, which must not be cut in two. */
export const isTyping = () => typing;
document.addEventListener("input", (event) => hit(event, "#screen form input:not([type])") && (typing = true), true);

/** A post that only previews, or logs in, is marked data-aside. @param {{verb: string, elt: Element}} request */
export const isChange = ({ verb, elt }) => verb === "post" && !elt.hasAttribute("data-aside");

/**
 * What htmx would post for an element.
 * @param {Element | null} element
 * @returns {import("./outbox.js").Values}
 */
function valuesOf(element) {
  const values = Object.entries(element ? htmx.values(element, "post") : {});
  return Object.fromEntries(values.map(([name, value]) => [name, [value].flat()]));
}

/** Sends a change that its own form cannot: one that has waited, a retry, or a move on the map. @param {Entry} entry */
function send({ path, values, upload }) {
  const source = part("courier");
  source.setAttribute("hx-encoding", upload ? "multipart/form-data" : "");
  htmx.ajax("post", path, { source, values }).catch(() => {}); // the outbox hears of a failure below
}

function question() {
  const [asked] = inputs("#answer [name=question]");
  if (!asked?.form) return null;
  return { id: asked.value, path: asked.form.action, takesRoll: Boolean(find("#answer [data-focus] input")) };
}

/** @type {Outbox} */
export const outbox = new Outbox({
  question,
  selection: () => valuesOf(find("#pick")),
  send,
  token,
  changed: () => showOutbox(outbox),
});

/** Takes a change that has no form. @param {Entry} entry */
export function enter(entry) {
  typing = false;
  if (outbox.enter({ ...entry, repeats: true }, true) === "now" && outbox.current) send(outbox.current);
}

/**
 * @param {HTMLElement} source a form, or a button or a box that posts
 * @param {string} path
 * @returns {Entry}
 */
function entryOf(source, path) {
  const values = valuesOf(source);
  const typed = inputs("input:not([type])", source).map((input) => input.value.trim());
  let kind = source.dataset.kind;
  if (kind === "line" && typed[0]?.toLowerCase() === "undo") kind = "undo";
  if (kind === "answer" && !find("input:focus", source)) kind = "choice";

  const ticked = kind === "action" ? inputs("[name=target]:checked") : [];
  const targets = ticked.map((box) => find(`#c${box.value} bdi`)?.textContent);
  const control = source instanceof HTMLFormElement ? find("button:not([type=button], [form])", source) : source;
  const verb = kind === "answer" ? "Roll" : (control?.closest("label") ?? control?.firstChild)?.textContent?.trim();
  const number = String(values.line ?? values["f.answer"] ?? (String(values.do) === "hit" && values["f.damage"]));
  return {
    path,
    values,
    kind,
    label: [verb, ...targets, ...typed].filter(Boolean).join(" "),
    number: asNumber(number),
    aimed: /\/act(\?|$)/.test(path),
    repeats: source.hasAttribute("data-repeats") || source.hasAttribute("data-by-key"),
    upload: source.getAttribute("enctype") === "multipart/form-data",
    clear: sending(source instanceof HTMLFormElement ? source.elements : [source]),
  };
}

// htmx asks here before it sends. A change that cannot go yet is kept with the values that it has at this moment.
document.addEventListener("htmx:confirm", (event) => {
  const request = /** @type {CustomEvent<{verb: string, elt: HTMLElement, path: string}>} */ (event).detail;
  if (!isChange(request) || request.elt.id === "courier") return;
  const [line] = inputs("#line", request.elt);
  const verdict = line?.value.trim() === "" ? "dropped" : outbox.enter(entryOf(request.elt, request.path), typing);
  if (verdict !== "now") event.preventDefault();
  if (verdict !== "dropped") typing = false;
  if (verdict === "held" && line) keep(Object.assign(line, { value: "" }));
  htmx.trigger(request.elt, "stagger:entered", { verdict });
});

// A question for the server has no use for the secrets of the forms that it includes, and its address may be logged.
document.addEventListener("htmx:configRequest", (event) => {
  const { verb, formData } = /** @type {CustomEvent<import("./http.js").Request>} */ (event).detail;
  if (verb === "get") for (const name of ["csrf", "key"]) formData.delete(name);
});

/** Where the page says why a change was refused. */
const refusal = ":is(#app, #page) :is(.problem, #map-refusal, .notice[role=alert] bdi, p.notice[role=alert])";

onRequest((request) => {
  const entry = isChange(request) ? outbox.current : null;
  return {
    before(xhr) {
      const accepted = xhr.status >= 200 && xhr.status < 300;
      if (accepted) entry?.clear?.();
      if (accepted && entry?.values.anyway) refused?.clear?.();
      if (entry && !entry.values.anyway) refused = accepted ? null : entry;
      leaving = xhr.getResponseHeader("HX-Redirect") !== null;
    },
    after(xhr) {
      const drawn = isDrawn(xhr);
      const reason = drawn ? (find(refusal)?.textContent ?? "") : troubleOf(xhr);
      if (entry) return entry === outbox.current && outbox.answered({ status: xhr.status, reason, drawn, typing });
      if (xhr.status === 401) token().catch(() => {});
      // The fight screen has a banner of its own for a server that is away, and so has the login's form.
      const offline = xhr.status === 0 && find("#offline");
      const loggingIn = xhr.status === 401 || request.elt.closest("#relogin");
      if (drawn || offline || loggingIn) outbox.advance();
      else outbox.report(reason);
    },
  };
});

document.addEventListener("click", (event) => {
  const id = hit(event, "#backlog button, #unconfirmed button")?.id;
  if (id === "retry") outbox.retry();
  if (id === "give-up") outbox.giveUp();
  if (id === "send-halted" || id === "drop-halted") outbox.resolveHalted(id === "send-halted");
  if (id === "drop-waiting") outbox.discardWaiting();
  if (id) find("#line")?.focus();
});
document.addEventListener("stagger:login", () => outbox.retry());
addEventListener("online", () => outbox.retry());
addEventListener("beforeunload", (event) => {
  if (!leaving && (outbox.misses > 0 || outbox.waiting.length > 0)) event.preventDefault();
});

// The second click of a double click would meet a fresh form, and so act again. So would Enter held down.
/** @param {MouseEvent | KeyboardEvent} event */
function ignoreRepeat(event) {
  const repeated =
    event instanceof KeyboardEvent
      ? event.key === "Enter" && event.repeat && !hit(event, "textarea")
      : event.detail > 1 && hit(event, "button:not([type=button], [data-repeats])");
  if (!repeated) return;
  event.preventDefault();
  event.stopPropagation();
}
document.addEventListener("click", ignoreRepeat, true);
document.addEventListener("keydown", ignoreRepeat, true);
