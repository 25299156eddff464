// Keeps a correction's preview up to date as its form is filled in.
import { hit } from "./dom.js";

const previewAfter = 250;
let timer = 0;

document.addEventListener("input", (event) => {
  const form = hit(event, "form[data-preview]");
  if (!form || hit(event, "[data-answering]")) return;
  clearTimeout(timer);
  timer = setTimeout(() => form.isConnected && htmx.trigger(form, "preview"), previewAfter);
});

// Only the question's own controls answer it. Left empty it would be rolled, which a mere preview must not do.
document.addEventListener("htmx:configRequest", (event) => {
  const { formData, triggeringEvent } = /** @type {CustomEvent<{formData: FormData, triggeringEvent?: Event}>} */ (event).detail;
  const from = triggeringEvent instanceof SubmitEvent ? [triggeringEvent.submitter, document.activeElement] : [];
  if (from.some((element) => element?.closest("[data-answering]"))) formData.set("answering", "1");
});
