// A player's page and the table display: follows the stream, and calls the player when they are wanted.
// It keeps to syntax that older phones and televisions can read, as does all that it loads.
import { announce, find, part } from "../dom.js";
import { watchGestures } from "../map/gestures.js";
import { showTerrain } from "../map/terrain.js";
import { settleView } from "../map/view.js";
import { follow } from "../stream.js";
import "../sum.js";
import { fitCards } from "./fit.js";
import { morph } from "./morph.js";
import { claimDrag, refreshPlan } from "./point.js";
import { tell } from "./send.js";

const live = part("live");

/** @param {string} selector */
const textsOf = (selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent);

/** What the player is called for, when it appears or changes. */
function calls() {
  const shown = find("#shown");
  return {
    ask: find(".ask"),
    turn: find("#turn.mine"),
    news: String(textsOf(".result, .returned")),
    shown: shown && shown.dataset.own,
  };
}

function drawMap() {
  settleView(true);
  showTerrain(live.dataset.terrain || "");
  refreshPlan();
}

function buzz() {
  if (navigator.vibrate && navigator.userActivation && navigator.userActivation.hasBeenActive) navigator.vibrate(200);
}

/** @param {string} html */
function show(html) {
  const [linesBefore, before] = [textsOf("#log li"), calls()];
  morph(part("view"), html);
  drawMap();
  fitCards();
  const now = calls();
  if (now.ask && now.ask !== before.ask) {
    now.ask.scrollIntoView({ block: "nearest" });
    buzz();
    announce(now.ask.innerText);
    return tell("");
  }
  if (now.turn && !before.turn) buzz();
  const news = find(".returned") || find(".result");
  if (news && now.news !== before.news) news.scrollIntoView({ block: "nearest" });
  if (now.shown && now.shown !== before.shown) part("shown").scrollIntoView({ block: "nearest" });
  // The new lines are those above the place where the old log begins.
  const lines = textsOf("#log li");
  const fresh = lines.findIndex((_, start) => lines.slice(start, start + 3).every((line, i) => line === linesBefore[i]));
  announce(lines.slice(0, fresh < 0 ? 3 : fresh).reverse().join(" "));
}

watchGestures(claimDrag);
fitCards();
addEventListener("resize", fitCards);
addEventListener("load", fitCards);
drawMap();

const stream = new URL(live.dataset.stream || "", location.href);
stream.searchParams.set("patches", "");
follow(stream.href, show, () => location.reload());
