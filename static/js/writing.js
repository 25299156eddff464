// The GM's writing: links that complete in every text, and the buttons for a link, a secret and a picture.
import { completeIn, typeOver } from "./complete.js";
import { find, hit } from "./dom.js";
import { campaignBase } from "./lookup.js";
import { fileIn, uploadPicture } from "./upload.js";

completeIn("textarea[name^='f.'], #room-place", () => campaignBase() && `${campaignBase()}/titles`);

/**
 * The text that a form's tools are for.
 * @param {Event} event
 */
function writingOf(event) {
  const form = hit(event, "form");
  const [tools, text] = form ? [find(".tools", form), find("[name='f.body']", form)] : [];
  return tools && text instanceof HTMLTextAreaElement ? { tools, text } : null;
}

/**
 * Puts marks round the selection, and leaves the caret inside them.
 * @param {HTMLTextAreaElement} text
 * @param {string} open
 * @param {string} close
 */
function surround(text, open, close) {
  const { selectionStart: start, selectionEnd: end } = text;
  typeOver(text, start, end, open + text.value.slice(start, end) + close);
  text.setSelectionRange(end + open.length, end + open.length);
  text.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {{tools: HTMLElement, text: HTMLTextAreaElement}} writing
 * @param {File | undefined} file
 */
async function addPicture({ tools, text }, file) {
  const progress = find("[data-progress]", tools);
  if (!file || !progress) return;
  try {
    const { name } = await uploadPicture(tools.dataset.pictures ?? "", file, "page", (told) => (progress.textContent = told));
    const at = text.selectionEnd;
    const gap = at === 0 || text.value[at - 1] === "\n" ? "" : "\n";
    typeOver(text, at, at, `${gap}![](picture:${name})\n`);
    progress.textContent = "";
  } catch (failure) {
    progress.textContent = failure instanceof Error ? failure.message : "The picture was not added.";
  }
}

document.addEventListener("click", (event) => {
  const tool = hit(event, "[data-write]")?.dataset.write;
  const writing = tool && writingOf(event);
  if (!writing) return;
  if (tool === "link") return surround(writing.text, "[[", "]]");
  if (tool === "secret") return surround(writing.text, "%%", "%%");
  const picker = Object.assign(document.createElement("input"), { type: "file", accept: "image/*" });
  picker.addEventListener("change", () => addPicture(writing, picker.files?.[0]));
  picker.click();
});

/**
 * Text that is copied from a word processor comes with a picture of itself, which is not what is wanted.
 * @param {Event} event
 * @param {DataTransfer | null} transfer
 */
function takePicture(event, transfer) {
  const [writing, file] = [hit(event, "textarea") && writingOf(event), fileIn(transfer)];
  if (!writing || !file || (event.type === "paste" && transfer?.types.includes("text/rtf"))) return;
  event.preventDefault();
  addPicture(writing, file);
}
document.addEventListener("paste", (event) => takePicture(event, event.clipboardData));
document.addEventListener("drop", (event) => takePicture(event, event.dataTransfer));
