// Runs the forecast that the page names, showing its progress until it ends or is cancelled.
import { announce, find, hit, part } from "./dom.js";
import { noAnswer } from "./http.js";

/** @param {string} text */
function stopped(text) {
  const notice = Object.assign(document.createElement("p"), { id: "result", className: "notice calm" });
  notice.textContent = text;
  part("result").replaceWith(notice);
  announce(text);
  find("form.card button.primary")?.focus();
}

/** @param {string} address */
function run(address) {
  history.replaceState("running", "");
  const source = new EventSource(address);
  source.onmessage = ({ data }) => {
    htmx.swap("#result", data, { swapStyle: "morph", swapDelay: 0, settleDelay: 0 }, { contextElement: part("page") });
    if (!find("#result[data-done]")) return;
    source.close();
    history.replaceState("done", "");
    announce(find("#result .wins")?.innerText ?? "");
  };
  /** @param {string} why */
  const stop = (why) => {
    if (history.state === "done") return;
    source.close();
    stopped(why);
  };
  source.onerror = () => stop(`${noAnswer} Run it again.`);
  document.addEventListener("click", (event) => hit(event, "#cancel-forecast") && stop("Cancelled."));
  addEventListener("pagehide", () => stop("Cancelled."));
}

// Back does not start again a forecast that was cancelled, or left while it ran.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const address = find("#forecast")?.dataset.run;
if (address && arrival?.type === "back_forward" && history.state === "running") stopped("Cancelled.");
else if (address) run(address);
