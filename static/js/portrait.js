// A sheet's portrait: picking a file uploads it, and puts its name in the form.
import { find, hit } from "./dom.js";
import { uploadPicture } from "./upload.js";

/**
 * @param {HTMLElement} field
 * @param {string} name of the picture, or "" for none
 */
function show(field, name) {
  const image = /** @type {HTMLImageElement} */ (find("img", field));
  /** @type {HTMLInputElement} */ (find("input[type=hidden]", field)).value = name;
  if (name) image.src = `${field.dataset.pictures}/${name}`;
  image.hidden = !name;
  /** @type {HTMLElement} */ (find("[data-remove]", field)).hidden = !name;
}

/**
 * The form cannot be sent meanwhile, since it would go without the picture.
 * @param {HTMLElement} field
 * @param {HTMLInputElement} input
 * @param {File} file
 */
async function upload(field, input, file) {
  const status = /** @type {HTMLElement} */ (find("[role=status]", field));
  const buttons = [...(input.form ? input.form.querySelectorAll("button") : [])].filter((button) => !button.disabled);
  for (const button of buttons) button.disabled = true;
  try {
    const picture = await uploadPicture(field.dataset.pictures || "", file, "portrait", (text) => (status.textContent = text));
    show(field, picture.name);
    status.textContent = "";
  } catch (error) {
    status.textContent = /** @type {Error} */ (error).message;
  }
  input.value = "";
  for (const button of buttons) button.disabled = false;
}

document.addEventListener("change", (event) => {
  const field = hit(event, ".picture-field");
  const input = event.target;
  if (field && input instanceof HTMLInputElement && input.files && input.files[0]) upload(field, input, input.files[0]);
});

document.addEventListener("click", (event) => {
  const field = hit(event, ".picture-field");
  if (field && hit(event, "[data-remove]")) show(field, "");
});
