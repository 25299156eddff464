// What all of the GM's pages share: forms that lose nothing, menus, rows that can be added, the search, and links.
import { isChange } from "./changes.js";
import { find, hit } from "./dom.js";
import { hasWriting } from "./drafts.js";
import { isDrawn, onRequest } from "./http.js";
import "./portrait.js";
import "./lookup.js";
import "./writing.js";

/** @param {Element | null} [spared] */
function closeMenus(spared) {
  const open = [...document.querySelectorAll("details.menu[open]")].filter((menu) => menu !== spared);
  for (const menu of open) {
    if (menu.contains(document.activeElement)) find("summary", menu)?.focus();
    menu.removeAttribute("open");
  }
  return open.length > 0;
}

/** @param {HTMLElement} rows */
function addRow(rows) {
  const all = rows.querySelectorAll(":scope > .row");
  const last = all[all.length - 1];
  if (!last || all.length >= Number(rows.dataset.most)) return;
  const row = /** @type {HTMLElement} */ (last.cloneNode(true));
  const name = (rows.dataset.rows ?? "").split(".").pop();
  for (const problem of row.querySelectorAll(".problem")) problem.remove();
  for (const element of row.querySelectorAll("*")) {
    element.removeAttribute("aria-invalid");
    for (const attribute of ["id", "for", "name", "aria-describedby"]) {
      const value = element.getAttribute(attribute);
      if (value) element.setAttribute(attribute, value.replace(new RegExp(`(${name}[.-])\\d+`, "g"), `$1${all.length}`));
    }
    if (element instanceof HTMLInputElement && element.type === "text") element.value = "";
    if (element instanceof HTMLInputElement) element.checked = element.defaultChecked;
  }
  last.after(row);
  find("input:not([type=hidden]), select", row)?.focus();
}

document.addEventListener("click", (event) => {
  const rows = hit(event, "[data-add-row]")?.closest("[data-rows]");
  if (rows instanceof HTMLElement) addRow(rows);
  closeMenus(hit(event, ".popup.list button, [data-cancel]") ? null : hit(event, "details.menu"));
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && closeMenus()) event.preventDefault();
});

// A page stays where it was scrolled to, so what the reply says has to be brought into view.
onRequest((request) => ({
  after(xhr) {
    if (!find("#page") || !isChange(request) || !isDrawn(xhr)) return;
    if (xhr.status < 300) closeMenus();
    find("#page .notice[role]:not([hidden])")?.scrollIntoView({ block: "nearest" });
    find("[aria-invalid]")?.focus();
  },
}));

addEventListener("beforeunload", (event) => hasWriting() && event.preventDefault());
