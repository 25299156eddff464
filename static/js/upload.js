// Sends a picture to the server, and shows how far it has come.
import { noAnswer, troubleOf } from "./http.js";

const mostBytes = 50 * 1024 * 1024;

/** @typedef {{name: string, width: number, height: number}} Picture */

/**
 * The first file that was dropped or pasted, if any.
 * @param {DataTransfer | null} transfer
 * @returns {File | undefined}
 */
export const fileIn = (transfer) => (transfer ? transfer.files[0] : undefined);

/**
 * A failure is an Error whose message can be shown.
 * @param {string} address the campaign's /pictures
 * @param {File} file
 * @param {"map" | "portrait" | "page"} use
 * @param {(text: string, share?: number) => void} tell is given no share while the server works
 * @returns {Promise<Picture>}
 */
export function uploadPicture(address, file, use, tell) {
  return new Promise((resolve, reject) => {
    // A browser shows no reply that comes before it has sent everything, so this limit is checked here too.
    if (file.size > mostBytes) throw new Error("That file is larger than 50 MB, which is the limit for a picture.");
    const token = /** @type {HTMLInputElement | null} */ (document.querySelector("input[name=csrf]"));
    const form = new FormData();
    form.append("csrf", token ? token.value : "");
    form.append("use", use);
    form.append("file", file, file.name || "pasted");
    const xhr = new XMLHttpRequest();
    xhr.upload.onprogress = ({ loaded, total }) => tell(`Sending: ${Math.floor((100 * loaded) / total)}%`, loaded / total);
    xhr.upload.onload = () => tell("Preparing the picture…");
    xhr.onload = () => (xhr.status === 200 ? resolve(JSON.parse(xhr.responseText)) : reject(new Error(troubleOf(xhr))));
    xhr.onerror = () => reject(new Error(noAnswer));
    xhr.open("POST", address);
    xhr.setRequestHeader("HX-Request", "true");
    tell("Sending: 0%", 0);
    xhr.send(form);
  });
}
