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
 * @param {HTMLInputElement[]} boxes
 * @param {(box: HTMLInputElement) => boolean} wanted
 */
function tick(boxes, wanted) {
  for (const box of boxes) if (box.checked !== wanted(box)) keep(Object.assign(box, { checked: !box.checked }));
}

const targetBoxes = () => inputs("#roster input[name=target]");

/**
 * @param {string} ids of combatants, with spaces between, or "" for nobody
 * @param {boolean} [adding] to the targets, or taking from them, as opposed to replacing them
 */
export function pickTarget(ids, adding = false) {
  const boxes = targetBoxes();
  const named = boxes.filter((box) => ids.split(" ").includes(box.value));
  const taking = adding && named.every((box) => box.checked);
  tick(boxes, (box) => (named.includes(box) ? !taking : adding && box.checked));
  if (ids) focusForm();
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

/** The form that has been asked for, and what to set in it once it is drawn. @type {{tab: string, fill(): void} | null} */
let asked = null;

/**
 * Opens an action's form, which may have no tab until it is chosen.
 * @param {string} tab
 * @param {Record<string, string>} [values] to draw its hints for
 * @param {() => void} [fill]
 */
function pickTab(tab, values = {}, fill = () => {}) {
  outbox.picked();
  focusForm();
  expectForm(tab);
  fill();
  outbox.afterReply(() => {
    asked = { tab, fill };
    look({ ...values, tab });
  });
}

// It comes before earlykeys.js fills in the same form and sends it.
document.addEventListener("stagger:drawn", () => asked && find(`#act-${asked.tab}`) && asked.fill(), true);
document.addEventListener("stagger:drawn", () => (asked = null));

/** Opens the form for an attack or a power of the stat block. @param {DOMStringMap} entry */
function pickEntry({ tab = "", field = "", choice = "" }) {
  pickTab(tab, { do: tab, [`f.${field}`]: choice }, () => {
    const select = find(`#${tab}-${field}`);
    if (!(select instanceof HTMLSelectElement) || ![...select.options].some(({ value }) => value === choice)) return;
    select.value = choice;
    keep(select);
  });
}

/** Opens a group attack. Targets that are already picked stay, if they are all enemies. @param {DOMStringMap} band */
function pickAttackers({ attackers = "", enemies = "" }) {
  const actor = find("select#by");
  if (!(actor instanceof HTMLSelectElement)) return;
  const [ids, foes, boxes] = [attackers.split(" "), enemies.split(" "), targetBoxes()];
  const chosen = boxes.filter((box) => box.checked);
  if (chosen.length === 0 || chosen.some((box) => !foes.includes(box.value))) tick(boxes, (box) => foes.includes(box.value));
  keep(Object.assign(actor, { value: ids[0] }));
  pickTab("group_attack", {}, () => {
    for (const box of inputs("#attackers [type=checkbox]")) keep(Object.assign(box, { checked: ids.includes(box.value) }));
  });
}

document.addEventListener("click", (event) => {
  const target = hit(event, "[data-target]");
  const actor = hit(event, "[data-actor]");
  const tab = hit(event, "[data-tab]");
  const band = hit(event, "[data-attackers]");
  if (band) pickAttackers(band.dataset);
  else if (tab?.dataset.field) pickEntry(tab.dataset);
  else if (tab) pickTab(tab.dataset.tab ?? "");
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
