// Shows what the outbox holds: the change that is not confirmed, and those that wait or were not sent.
import { part } from "./dom.js";

/** @param {{label: string}[]} entries */
const list = (entries) => entries.map(({ label }) => `“${label}”`).join(", ");

/**
 * Writes only what has changed, since a screen reader says it again.
 * @param {string} id
 * @param {string | false} text false hides the element
 */
function write(id, text) {
  part(id).hidden = !text;
  if (text && part(id).textContent !== text) part(id).textContent = text;
}

/** @param {boolean} shown */
function showBanner(shown) {
  const banner = part("unconfirmed");
  banner.toggleAttribute("data-shown", shown);
  if (!banner.togglePopover) return;
  // Shown afresh, a popover stands in front of any dialog.
  banner.togglePopover(false);
  banner.togglePopover(shown);
}

let shownTrouble = "";

/** @param {import("./outbox.js").Outbox} outbox */
export function showOutbox({ state, misses, trouble, waiting, halted, failures }) {
  if (state === "sending") document.body.setAttribute("aria-busy", "true");
  else document.body.removeAttribute("aria-busy");

  write("trouble", trouble);
  write("retry", misses > 0 && "Try now");
  write("give-up", misses > 0 ? "Stop trying" : "Close");
  if (trouble !== shownTrouble) {
    showBanner(trouble !== "");
    shownTrouble = trouble;
  }

  write("not-done", failures.map((failure) => `Not done: ${list([failure])}. ${failure.reason}`).join("\n"));
  write("not-sent", halted.length > 0 && `Not sent: ${list(halted)}.`);
  write("send-halted", halted.some((entry) => entry.kind !== "answer") && "Send now");
  write("drop-halted", halted.length > 0 ? "Discard" : "Close");
  write("up-next", waiting.length > 0 && `Up next: ${list(waiting)}`);
  part("halted").hidden = failures.length + halted.length === 0;
  part("held").hidden = waiting.length === 0;
  part("backlog").hidden = failures.length + halted.length + waiting.length === 0;
}
