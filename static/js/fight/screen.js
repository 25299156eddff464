// Draws the fight screen again for the GM's selection, and keeps that selection through replies that predate it.
import { isChange, outbox } from "../changes.js";
import { part } from "../dom.js";
import { keep, sending } from "../drafts.js";
import { isDrawn, onRequest } from "../http.js";

/** @param {string} tail */
export const fightPath = (tail) => part("screen").dataset.path + tail;

/**
 * Asks for the screen. It would abort a change in flight, so it is for outbox.afterReply to call.
 * @param {Record<string, string>} [values] in place of the selection's
 */
export function look(values) {
  htmx.ajax("get", fightPath(""), { source: "#look", values }).catch(() => {}); // a newer request took over
}

export const redraw = () => outbox.afterReply(look);

onRequest((request) => {
  if (request.elt.id !== "look" && !isChange(request)) return;
  const form = /** @type {HTMLFormElement} */ (part("pick"));
  const selection = new FormData(form);
  const controls = [...document.querySelectorAll("[form=pick][name]:not(button)")];
  // A change that has waited brings back the selection that it was entered with, and the GM may have moved on.
  const moved = controls.filter((control) => {
    const name = control.getAttribute("name") ?? "";
    return isChange(request) && String(selection.getAll(name)) !== String(request.formData.getAll(name));
  });
  const handOver = sending(controls);
  moved.forEach(keep);
  if (moved.length > 0) redraw();
  return { before: (xhr) => isDrawn(xhr) && handOver() };
});
