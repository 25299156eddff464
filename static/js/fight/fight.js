// The fight screen: wires its parts together.
import "../pages.js";
import { isChange, outbox } from "../changes.js";
import { hit, part } from "../dom.js";
import { token } from "../login.js";
import { follow } from "../stream.js";
import "../sum.js";
import "./declarations.js";
import { openDialog } from "./dialog.js";
import { settleFocus } from "./focus.js";
import "./fold.js";
import "./keys.js";
import "./line.js";
import "./pick.js";
import "./pieces.js";
import { fightPath, look, redraw } from "./screen.js";

document.addEventListener("htmx:afterSwap", (event) => {
  if (event.target !== part("screen")) return;
  openDialog();
  settleFocus(isChange(/** @type {CustomEvent} */ (event).detail.requestConfig));
  document.dispatchEvent(new Event("stagger:drawn"));
});
document.addEventListener("stagger:login", redraw);
document.addEventListener("click", (event) => hit(event, "#give-up") && redraw());

follow(
  part("app").dataset.stream ?? "",
  (revision) => outbox.afterReply(() => revision !== part("screen").dataset.revision && look()),
  (status) => (status === 401 ? token().catch(() => {}) : location.reload()),
);

// The whole log links here to change an older action.
const change = new URLSearchParams(location.search).get("change");
if (change) {
  history.replaceState(null, "", location.pathname);
  addEventListener("load", () => htmx.ajax("get", fightPath(`/actions/${Number(change)}`), { source: "#keys" }));
}
