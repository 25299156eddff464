// Runs the forecast that the page names, showing its progress until it ends or is cancelled.
import { announce, find, hit, part } from "./dom.js";
import { call, noAnswer, reasonOf } from "./http.js";
import { morphText } from "./morph.js";
import { readEvents } from "./stream.js";

const running = new AbortController();

/** @param {string} text */
function stopped(text) {
  const notice = Object.assign(document.createElement("p"), { id: "result", className: "notice calm", textContent: text });
  part("result").replaceWith(notice);
  announce(text);
  find("form.card button.primary")?.focus();
}

/** @param {string} address */
async function run(address) {
  try {
    const response = await call(address, { signal: running.signal });
    if (!response.ok || !response.body) return stopped(await reasonOf(response));
    await readEvents(response.body, morphText);
    if (!find("#result[data-done]")) return stopped("The forecast broke off. Run it again.");
    announce(find("#result .wins")?.innerText ?? "");
  } catch {
    stopped(running.signal.aborted ? "Cancelled." : `${noAnswer} Run it again.`);
  }
}

document.addEventListener("click", (event) => hit(event, "#cancel-forecast") && running.abort());
addEventListener("pagehide", () => running.abort());

const address = find("#forecast")?.dataset.run;
if (address) run(address);
