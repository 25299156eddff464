// A player's page and the table display: follows the stream, and says why a pick or a roll failed.
// It keeps to syntax that older phones and televisions can read.
import { announce, find, part } from "../dom.js";
import "../drafts.js";
import { onRequest, troubleOf } from "../http.js";
import { watchGestures } from "../map/gestures.js";
import { showTerrain } from "../map/terrain.js";
import { settleView } from "../map/view.js";
import { follow } from "../stream.js";
import "../sum.js";
import { fitCards } from "./fit.js";

const noticeLife = 8000;
const doubleTap = 700; // for this long after a tap, the next question's buttons take none

const live = part("live");
const logLines = () => [...document.querySelectorAll("#log li")].map((line) => line.textContent);
let noticeTimer = 0;

function drawMap() {
  settleView(true);
  showTerrain(live.dataset.terrain || "");
}

/** @param {string} html */
function show(html) {
  const before = logLines();
  const asked = find(".ask");
  htmx.swap("#view", html, { swapStyle: "morph", swapDelay: 0, settleDelay: 0 }, { contextElement: live });
  drawMap();
  fitCards();
  const ask = find(".ask");
  if (ask && ask !== asked) {
    ask.scrollIntoView({ block: "nearest" });
    if (navigator.vibrate && navigator.userActivation && navigator.userActivation.hasBeenActive) navigator.vibrate(200);
    announce(ask.innerText);
    return tell("");
  }
  // The new lines are those above the place where the old log begins.
  const after = logLines();
  const fresh = after.findIndex((_, start) => after.slice(start, start + 3).every((line, i) => line === before[i]));
  announce(after.slice(0, fresh < 0 ? 3 : fresh).reverse().join(" "));
}

/** @param {string} text shown for a while, or "" to show nothing */
function tell(text) {
  const notice = find("#notice");
  if (notice) Object.assign(notice, { textContent: text, hidden: !text });
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => tell(""), noticeLife);
}
document.addEventListener("input", () => tell(""));

onRequest(({ formData }) => {
  tell("");
  live.setAttribute("aria-busy", "true");
  return {
    after(xhr) {
      if (xhr.status === 0) tell("That did not get through. Check your Wi-Fi, and try again.");
      else if (xhr.status >= 300) tell(troubleOf(xhr));
      const answered = xhr.status === 204 && formData.get("do") === "answer";
      setTimeout(() => live.removeAttribute("aria-busy"), answered ? doubleTap : 0);
    },
  };
});

// The GM's preview posts nothing: picking a character shows the page as that character's.
document.addEventListener("htmx:configRequest", (event) => {
  if (live.hasAttribute("aria-busy")) event.preventDefault();
  if (!live.hasAttribute("data-preview")) return;
  event.preventDefault();
  const { formData } = /** @type {CustomEvent<{formData: FormData}>} */ (event).detail;
  if (formData.get("do") === "answer") return tell("This is a preview. Answer on the fight screen.");
  const query = new URLSearchParams(location.search);
  query.set("as", formData.get("do") === "claim" ? String(formData.get("character")) : "");
  location.search = query.toString();
});

watchGestures();
fitCards();
addEventListener("resize", fitCards);
addEventListener("load", fitCards);
drawMap();
follow(live.dataset.stream || "", show, () => location.reload());
