// A player's page and the table display: follow the stream, and send picks and rolls.
import { announce, find, part } from "./dom.js";
import { call, reasonOf } from "./http.js";
import { watchGestures } from "./mapgestures.js";
import { showTerrain } from "./mapterrain.js";
import { settleView } from "./mapview.js";
import { morphText } from "./morph.js";
import { follow } from "./stream.js";

const live = part("live");

const logLines = () => [...document.querySelectorAll("#log li")].map((line) => line.textContent ?? "");

function drawMap() {
  settleView(true);
  showTerrain(live.dataset.terrain ?? "");
}

/** @param {string} html */
function show(html) {
  const before = logLines();
  const asked = find(".ask")?.id;
  morphText(html);
  drawMap();
  const ask = find(".ask");
  if (ask && ask.id !== asked) {
    ask.scrollIntoView({ block: "nearest" });
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
    announce(ask.innerText);
    tell("");
    return;
  }
  // The new lines are those above the place where the old log begins.
  const after = logLines();
  const fresh = after.findIndex((_, start) => after.slice(start, start + 3).every((line, i) => line === before[i]));
  announce(after.slice(0, fresh < 0 ? 3 : fresh).reverse().join(" "));
}

/** @param {string} text */
function tell(text) {
  const notice = document.getElementById("notice");
  if (notice) Object.assign(notice, { textContent: text, hidden: !text });
}

/** @param {URLSearchParams} body */
async function send(body) {
  live.setAttribute("aria-busy", "true");
  try {
    const response = await call(location.pathname, { method: "POST", body, signal: AbortSignal.timeout?.(8000) });
    tell(response.ok ? "" : await reasonOf(response));
  } catch {
    tell("That did not get through. Check your Wi-Fi, and try again.");
  }
  live.removeAttribute("aria-busy");
}

document.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement)) return;
  event.preventDefault();
  const body = new URLSearchParams([...new FormData(event.target)].map(([name, value]) => [name, String(value)]));
  if (event.submitter instanceof HTMLButtonElement && event.submitter.name) body.set(event.submitter.name, event.submitter.value);

  if (!live.hasAttribute("data-preview")) {
    if (!live.hasAttribute("aria-busy")) send(body);
  } else if (body.get("do") === "answer") {
    tell("This is a preview. Answer on the fight screen.");
  } else {
    const query = new URLSearchParams(location.search);
    query.set("as", body.get("do") === "claim" ? (body.get("character") ?? "") : "");
    location.search = query.toString();
  }
});

watchGestures();
drawMap();
follow(live.dataset.stream ?? "", show, () => location.reload());
