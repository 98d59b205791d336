// Saves, replays and reports going out and coming in: the clipboard, files and the share sheet.

import { closeDialog, element, showDialog } from "./dialogs.js";
import { dialog } from "./page.js";

/** One byte past the game's own limit, so that it refuses a larger file by name. */
const MOST_BYTES = 32 * 2 ** 20 + 1;

/** @type {Uint8Array | "waiting" | undefined} */
let answer;

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function share(name, bytes) {
  const file = new File([bytes], name, { type: name.endsWith(".txt") ? "text/plain" : "application/octet-stream" });
  // A computer's share sheet has no way to keep the file.
  if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.({ files: [file] })) return download(file);
  navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || download(file));
}

/** @param {File} file */
function download(file) {
  element("a", { href: URL.createObjectURL(file), download: file.name }).click();
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const field = element("textarea", { value: text, readOnly: true, onfocus: () => field.select() });
    showDialog("copy_by_hand", [field], [["done", closeDialog]]);
    field.focus();
  }
}

/** Asks the player, and is called again until it has their bytes or "cancelled". */
export function receive() {
  if (answer === undefined) ask();
  const given = answer === "waiting" && !dialog.open ? "cancelled" : answer;
  if (given !== "waiting") answer = undefined;
  return given;
}

function ask() {
  answer = "waiting";
  /** @param {Blob} given */
  const give = async (given) => {
    answer = new Uint8Array(await given.slice(0, MOST_BYTES).arrayBuffer());
    closeDialog();
  };
  const giveText = (/** @type {string} */ text) => give(new Blob([text]));
  const field = element("textarea", { spellcheck: false, autocapitalize: "off" });
  const picker = element("input", { type: "file", hidden: true });
  picker.onchange = () => picker.files?.[0] && give(picker.files[0]);
  // Where the clipboard is refused, the field can still be pasted into.
  const paste = () => (navigator.clipboard?.readText() ?? Promise.reject()).then(giveText, () => field.focus());
  showDialog(
    "ask_for_code",
    [field, picker],
    [
      ["paste", paste],
      ["choose_file", () => picker.click()],
      ["cancel", closeDialog],
      ["open", () => (field.value ? giveText(field.value) : field.focus())],
    ],
  );
}
