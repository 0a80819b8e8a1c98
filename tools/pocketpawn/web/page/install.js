// The page that puts Pocket Pawn on a handheld.
import { Board } from "./board.js";
import { toText } from "./bytes.js";
import { download, find } from "./dom.js";
import { AGAIN, Link, Problem } from "./link.js";
import { fetchBytes, fetchParcel } from "./parcel.js";
import { backUp, carryOut, makePlan } from "./sync.js";
import { zip } from "./zip.js";

// Raspberry Pi's USB vendor number, and Adafruit's, so that CircuitPython is found and told of.
const FILTERS = [{ usbVendorId: 0x2e8a }, { usbVendorId: 0x239a }];
const BACKUP = "pocketpawn-backup.zip";
const steps = find("steps", HTMLFormElement);
const button = find("install", HTMLButtonElement);
const progress = find("progress", HTMLProgressElement);
const outcome = find("outcome", HTMLElement);

/**
 * For a step's `catch`.
 * @param {string} message
 */
const refuse = (message) => () => {
  throw new Problem(message);
};

/** @param {number} handheld */
async function install(handheld) {
  const port = await navigator.serial
    .requestPort({ filters: FILTERS })
    .catch(refuse("No board was chosen. If the list was empty, do step 2, or try another cable."));
  outcome.textContent = "Checking the board...";
  const [recipe, parcel] = await Promise.all([
    fetchBytes("recipe.json").then((bytes) => JSON.parse(toText(bytes))),
    fetchParcel(`handheld-${handheld}.bin`),
  ]).catch(
    refuse(
      "The games could not be downloaded, so nothing was changed. Check the connection, and reload this page.",
    ),
  );
  await port
    .open({ baudRate: 115200 })
    .catch(
      refuse(
        "The board is busy. Close Thonny, mpremote or any other tab that uses it, and press Install again. On Linux, you also have to be in the dialout group.",
      ),
    );
  const link = new Link(port);
  try {
    const board = new Board(link, recipe);
    await board.open(recipe.heaps[handheld]);
    const plan = await makePlan(board, recipe, parcel);
    const kept = plan.isNeeded ? await copy(board, recipe, plan) : "";
    outcome.textContent = "Starting the games...";
    await board.tryOut();
    const done = plan.isNeeded ? "installed" : "up to date";
    return `Pocket Pawn ${recipe.version} is ${done}, and the games start. Have fun!${kept}`;
  } finally {
    await link.close();
  }
}

/**
 * Returns what there is to say of the owner's files.
 * @param {Board} board
 * @param {import("./board.js").Recipe} recipe
 * @param {import("./sync.js").Plan} plan
 */
async function copy(board, recipe, plan) {
  const backup = await backUp(board, plan);
  if (backup.size) download(BACKUP, zip(backup));
  // A download can be blocked unseen, and these may be the only copies.
  const named = plan.theirs.slice(0, 5).join(", ") + (plan.theirs.length > 5 ? " and others" : "");
  if (
    named &&
    !confirm(
      `This replaces ${named}. They are in ${BACKUP}, among your downloads. Go on if that has arrived.`,
    )
  ) {
    throw new Problem("Nothing was changed.");
  }
  outcome.textContent = "Copying. Leave the cable in.";
  progress.max = [...plan.changed.values()].reduce((sum, content) => sum + content.length, 0);
  progress.value = 0;
  progress.hidden = false;
  await carryOut(board, recipe, plan, (size) => {
    progress.value += size;
  });
  return (
    (backup.size ? `\nCopies of its saves and of your own files are in ${BACKUP}.` : "") +
    (plan.keepAs ? `\nIts earlier program is still on it, as ${plan.keepAs}.` : "")
  );
}

button.disabled = !navigator.serial;
find("no-serial", HTMLElement).hidden = !button.disabled;
steps.onsubmit = async (event) => {
  event.preventDefault();
  button.disabled = true;
  try {
    outcome.textContent = await install(Number(new FormData(steps).get("handheld")));
  } catch (error) {
    outcome.textContent =
      error instanceof Problem ? error.message : `Something went wrong (${error}). ${AGAIN}`;
  }
  progress.hidden = true;
  button.disabled = false;
};
