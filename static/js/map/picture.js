// Takes a picture that is dropped, pasted or chosen, and lays it under the map. It can then be slid about.
import { announce, find, hit, inputs } from "../dom.js";
import { fileIn, uploadPicture } from "../upload.js";
import { pointOf } from "./gestures.js";
import { hexWidth } from "./hex.js";
import { send } from "./sketch.js";
import { toMap } from "./view.js";

let uploading = false;

/**
 * Tells of an upload above the whole screen, since the fight may have no map yet.
 * @param {string} text or "" to say no more
 * @param {number | "failed" | "asking"} [share] of it that is done, if that is known
 */
function tell(text, share) {
  find("#map-upload")?.remove();
  if (!text) return null;
  const banner = Object.assign(document.createElement("p"), { id: "map-upload", textContent: text });
  if (share === "failed") {
    banner.className = "refused";
    banner.append(Object.assign(document.createElement("button"), { textContent: "Close", onclick: () => tell("") }));
    announce(text);
  } else if (share === "asking") {
    announce(text);
  } else {
    const bar = Object.assign(document.createElement("progress"), share === undefined ? {} : { value: share });
    bar.setAttribute("aria-label", "The picture's upload");
    banner.append(bar);
  }
  return document.body.appendChild(banner);
}

/**
 * What the players have once seen cannot be undone, so a picture that would reach their phones waits for a word.
 * @returns {Promise<boolean | null>} whether to cover it, or null for not laying it
 */
function askForFog() {
  const banner = tell("The players' phones are following this fight.", "asking");
  return new Promise((resolve) => {
    /** @type {[string, boolean | null][]} */
    const answers = [["Cover it with fog", true], ["Show it to them", false], ["Cancel", null]];
    for (const [textContent, fog] of answers) {
      banner?.append(Object.assign(document.createElement("button"), { textContent, onclick: () => resolve(fog) }));
    }
    banner?.querySelector("button")?.focus();
  });
}

/** @param {File} file */
async function lay(file) {
  const address = find("[data-pictures]")?.dataset.pictures;
  if (!address || uploading) return;
  const ticked = inputs("#picture-fogged:checked").length > 0;
  find("#dialog-map")?.closest("dialog")?.close();
  uploading = true;
  try {
    const { name, width, height } = await uploadPicture(address, file, "map", tell);
    const fog = !ticked && find("#size-map[data-in-view]") ? await askForFog() : ticked;
    tell("");
    if (fog === null) return;
    const fields = { do: "picture", "f.picture": name, "f.width": `${width}`, "f.height": `${height}`, "f.fog": `${fog}` };
    await send("Lay the picture", fields);
    find("#tool-picture")?.click();
  } catch (error) {
    tell(error instanceof Error ? error.message : String(error), "failed");
  } finally {
    uploading = false;
  }
}

/**
 * @param {PointerEvent} press
 * @returns {import("./gestures.js").Drag}
 */
export function slidePicture(press) {
  const [start, tiles] = [toMap(pointOf(press)), find("#backdrop > g")];
  const resting = tiles?.getAttribute("transform") ?? "";
  /** @type {(event: PointerEvent) => {x: number, y: number}} */
  const shift = (event) => ({ x: toMap(pointOf(event)).x - start.x, y: toMap(pointOf(event)).y - start.y });
  const cancel = () => tiles?.setAttribute("transform", resting);
  return {
    move: (event) => tiles?.setAttribute("transform", `translate(${shift(event).x} ${shift(event).y}) ${resting}`),
    end(event, moved) {
      const { x, y } = shift(event);
      const by = { "f.right": (x / hexWidth).toFixed(3), "f.down": (y / hexWidth).toFixed(3) };
      if (moved) send("Nudge the picture", { do: "nudge", ...by }).then(() => document.dispatchEvent(new Event("stagger:view")));
    },
    cancel,
  };
}

/** A picture goes to the map if it lands there, or anywhere on a screen that has no map yet. @param {Event} event */
const forTheMap = (event) => hit(event, find("#map") ? "#map, #dialog-map" : "#screen, #dialog-map") !== null;

document.addEventListener("dragover", (event) => {
  if (forTheMap(event) && event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  const file = fileIn(event.dataTransfer);
  if (!file || event.defaultPrevented || !forTheMap(event)) return;
  event.preventDefault();
  lay(file);
});
// Words that are copied from a document often come with a picture of themselves, and are meant for a field.
document.addEventListener("paste", (event) => {
  const file = fileIn(event.clipboardData);
  const words = hit(event, "input, textarea") && event.clipboardData?.types.includes("text/plain");
  if (!file || words || event.defaultPrevented || find("dialog[open]:not(#dialog-map)")) return;
  event.preventDefault();
  lay(file);
});
document.addEventListener("click", (event) => {
  if (!hit(event, "[data-choose-picture]")) return;
  const chooser = Object.assign(document.createElement("input"), { type: "file", accept: "image/jpeg,image/png,image/webp" });
  chooser.addEventListener("change", () => chooser.files?.[0] && lay(chooser.files[0]));
  chooser.click();
});
