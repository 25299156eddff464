// The GM's selection: the actor, the targets and the action's tab.
import { outbox } from "../changes.js";
import { find, hit, inputs } from "../dom.js";
import { keep } from "../drafts.js";
import { expectForm } from "./earlykeys.js";
import { focusForm } from "./focus.js";
import { look, redraw } from "./screen.js";

function picked() {
  outbox.picked();
  redraw();
}

/**
 * @param {string} id a combatant's, or "" for nobody
 * @param {boolean} [adding] to the targets, or taking from them, as opposed to replacing them
 */
export function pickTarget(id, adding = false) {
  for (const box of inputs("input[name=target]")) {
    const wanted = adding ? box.checked !== (box.value === id) : box.value === id;
    if (box.checked !== wanted) keep(Object.assign(box, { checked: wanted }));
  }
  if (id) focusForm();
  picked();
}

/** @param {string} id a combatant's, or "" for no attacker */
export function pickActor(id) {
  const actor = find("select#by");
  if (!(actor instanceof HTMLSelectElement)) return;
  actor.value = id;
  keep(actor);
  if (!find("[data-home] :focus")) focusForm();
  picked();
}

/** @param {string} name an action that has no tab until it is chosen */
function pickTab(name) {
  focusForm();
  expectForm(name);
  outbox.afterReply(() => look({ tab: name }));
}

document.addEventListener("click", (event) => {
  const target = hit(event, "[data-target]");
  const actor = hit(event, "[data-actor]");
  const tab = hit(event, "[data-tab]");
  if (tab) pickTab(tab.dataset.tab ?? "");
  else if (target) pickTarget(target.dataset.target ?? "", event.shiftKey || event.ctrlKey || event.metaKey);
  else if (actor) pickActor(actor.getAttribute("aria-pressed") === "true" ? "" : (actor.dataset.actor ?? ""));
  // A tab that was clicked leads into its form. One reached with the arrow keys keeps the focus.
  else if (hit(event, "#tabs label") && event.detail > 0) setTimeout(focusForm);
});

document.addEventListener("change", (event) => {
  const control = hit(event, "[form=pick]");
  if (control instanceof HTMLInputElement && control.name === "tab") expectForm(control.value);
  if (control) picked();
});

// The hints and the running target follow what is typed into the action's form.
let typingTimer = 0;
document.addEventListener("input", (event) => {
  clearTimeout(typingTimer);
  if (hit(event, ".act-form")) typingTimer = setTimeout(redraw, 350);
});
document.addEventListener("submit", () => clearTimeout(typingTimer), true);
