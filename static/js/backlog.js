// Keeps what the GM enters while the screen cannot take it yet, shows it, and hands it out in order.
import { find, hit, inputs, part, valuesOf } from "./dom.js";

/**
 * @typedef {object} Entry a change, as it stood when it was entered
 * @property {string} tail of the fight's address
 * @property {Record<string, string[]>} values
 * @property {string} label
 * @property {() => void} [release] clears its form once it is in
 * @property {() => void} [over] called once it has been answered, halted or discarded
 * @property {boolean} [doubtful] it has the actor and targets of the one before, so it may be meant for that one's roll
 */

/** @type {Entry[]} */
const waiting = [];
/** What was entered after something went wrong. The GM decides whether it still applies. @type {Entry[]} */
let halted = [];
/** @type {{entry: Entry, reason: string}[]} */
let failures = [];

/**
 * @param {HTMLElement} source the form or button that sends it
 * @param {string} tail
 * @param {FormData} form
 * @param {() => void} release
 * @returns {Entry}
 */
export function entryOf(source, tail, form, release) {
  const { csrf, key, revision, ...values } = valuesOf(form);
  const typed = inputs("input:not([type])", source).map((input) => input.value.trim());
  const words = source.matches(".act-form")
    ? [find("button.primary", source)?.textContent, ...inputs("input[name=target]:checked").map((box) => box.closest("li")?.querySelector("bdi")?.textContent), ...typed]
    : [source instanceof HTMLFormElement ? "" : (source.closest("label") ?? source.firstChild)?.textContent?.trim(), ...typed];
  return { tail, values: { target: [""], ...values }, label: words.filter(Boolean).join(" ") || "Roll", release };
}

export const hasBacklog = () => waiting.length > 0;

/** @param {Entry} entry */
const isUndo = ({ tail, values }) => tail === "/undo" || values.line?.[0]?.trim().toLowerCase() === "undo";

/**
 * @param {Entry} entry
 * @param {boolean} asked whether a question is on show, whose answer goes before whatever is waiting for it
 */
export function hold(entry, asked) {
  if (asked && (isUndo(entry) || rollIn(entry) !== undefined)) waiting.unshift(entry);
  else waiting.push(entry);
  draw();
}

function giveUpWaiting() {
  for (const entry of waiting) entry.over?.();
  return waiting.splice(0);
}

/**
 * Stops what is waiting, since it was entered in the belief that all before it would go in.
 * @param {Entry} [entry] the one that did not
 * @param {string} [reason]
 */
export function halt(entry, reason = "") {
  if (entry) failures.push({ entry, reason });
  halted.push(...giveUpWaiting());
  draw();
}

/**
 * The roll that an entry gives, if it is no more than that.
 * @param {Entry} entry
 */
function rollIn({ tail, values }) {
  if (tail === "/answer") return values["f.answer"]?.[0];
  return /^\s*\d+\s*$/.exec(values.line?.[0] ?? "")?.[0];
}

/**
 * Takes the next entry that the screen is ready for. While the rules are asking, only an answer or an undo can go.
 * @returns {Entry | undefined}
 */
export function takeNext() {
  const [entry] = waiting;
  if (!entry) return;
  const [question] = inputs("#answer [name=question]");
  const roll = rollIn(entry);
  if (question && isUndo(entry)) {
    // The action that is asking is the last thing entered, so that is what goes.
    Object.assign(entry, { tail: "/answer", values: { question: [question.value], cancel: ["1"] } });
  } else if (question && roll !== undefined && find("#answer [data-focus] input")) {
    Object.assign(entry, { tail: "/answer", values: { question: [question.value], "f.answer": [roll] } });
  } else if (entry.tail === "/answer" || (question && (roll !== undefined || entry.doubtful))) {
    return void halt();
  } else if (question) {
    return;
  }
  waiting.shift();
  draw();
  // A line goes by the selection that the line before it left, and a new turn brings its own actor.
  const { by, target, turn, tab, ...rest } = entry.values;
  if (target && entry.tail === "/act") rest.target = target;
  if (by && entry.tail === "/act" && turn?.[0] === inputs("#pick [name=turn]")[0]?.value) rest.by = by;
  return { ...entry, values: rest };
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function draw() {
  /** @param {Entry[]} entries */
  const list = (entries) => element("bdi", {}, entries.map((entry) => `“${entry.label}”`).join(", "));
  /** @type {(id: string, text: string) => HTMLElement} */
  const button = (id, text) => element("button", { type: "button", id }, text);
  const notices = [];
  if (failures.length + halted.length > 0) {
    const text = element("div", {}, ...failures.map(({ entry, reason }) => element("p", {}, "Not done: ", list([entry]), `. ${reason}`)));
    const notice = element("div", { class: "notice", role: "alert" }, text);
    if (halted.length > 0) {
      text.append(element("p", {}, "Not sent: ", list(halted), "."));
      notice.append(button("send-halted", "Send now"));
    }
    notice.append(button("drop-halted", halted.length > 0 ? "Discard" : "Close"));
    notices.push(notice);
  }
  if (waiting.length > 0) notices.push(element("div", { class: "notice calm" }, element("p", {}, "Up next: ", list(waiting)), button("drop-waiting", "Discard")));
  part("backlog").replaceChildren(...notices);
}

document.addEventListener("click", (event) => {
  const id = hit(event, "#backlog button")?.id;
  if (!id) return;
  if (id === "send-halted") waiting.unshift(...halted.filter((entry) => entry.tail !== "/answer").map((entry) => ({ ...entry, doubtful: false })));
  if (id === "drop-waiting") giveUpWaiting();
  else [halted, failures] = [[], []];
  draw();
  find("#line")?.focus();
  document.dispatchEvent(new Event("stagger:backlog"));
});

addEventListener("beforeunload", (event) => hasBacklog() && event.preventDefault());
