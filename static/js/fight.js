// The fight screen: wires its parts together.
import { part } from "./dom.js";
import "./pages.js";
import "./changes.js";
import "./correction.js";
import "./dialog.js";
import "./keys.js";
import "./line.js";
import "./odds.js";
import "./pick.js";
import { askForLogin } from "./relogin.js";
import { refresh, request, revision } from "./requests.js";
import { follow } from "./stream.js";

follow(
  part("app").dataset.stream ?? "",
  (latest) => Number(latest) !== revision() && refresh(Number(latest)),
  (status) => (status === 401 ? askForLogin() : location.reload()),
);

// The whole log links here to change an older action.
const change = new URLSearchParams(location.search).get("change");
if (change) {
  history.replaceState(null, "", location.pathname);
  addEventListener("load", () => request("get", `/actions/${Number(change)}`));
}
