// Keys, fingers, the mouse and gamepads, as the handheld's four buttons.

/** @type {Record<string, number>} As in the firmware's engine/buttons.py. */
const MASKS = { a: 1, b: 2, previous: 4, next: 8 };
/** @type {Record<string, string>} */
const KEYS = {
  " ": "a",
  enter: "a",
  a: "a",
  b: "b",
  backspace: "b",
  arrowleft: "previous",
  arrowup: "previous",
  x: "previous",
  arrowright: "next",
  arrowdown: "next",
  y: "next",
};
/** By their numbers on a standard gamepad. */
const PAD = { a: [0], b: [1], previous: [2, 12, 14], next: [3, 13, 15] };
const SHORTEST_PRESS_MS = 40; // or the firmware would take a quick tap for bounce

export class Buttons {
  /** @type {Map<string | number, string>} The button that each key or finger holds. */
  #held = new Map();
  /** @type {Set<string>} Those that went down since they were last read. */
  #tapped = new Set();
  /** @type {Map<string, number>} */
  #downUntil = new Map();
  /** @type {HTMLElement[]} */
  #faces;

  /**
   * @param {HTMLElement} handheld
   * @param {HTMLElement} screen A touch on it is A.
   */
  constructor(handheld, screen) {
    this.#faces = [...handheld.querySelectorAll("button")].filter((face) => face.dataset.button);
    for (const face of [screen, ...this.#faces]) {
      const name = face.dataset.button ?? "a";
      face.addEventListener("pointerdown", (event) => {
        if (event.button === 0) this.#hold(event.pointerId, name);
      });
      face.addEventListener("click", (event) => {
        if (!event.detail) this.#tapped.add(name); // from a screen reader
      });
    }
    addEventListener("pointerup", (event) => this.#held.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.#held.delete(event.pointerId));
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("keyup", (event) => this.#held.delete(event.code));
    addEventListener("blur", () => this.#held.clear());
    handheld.addEventListener("contextmenu", (event) => event.preventDefault());
    // A click takes no focus, so that Space stays A.
    handheld.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /**
   * A mask of those that are down.
   * @param {number} now
   */
  read(now) {
    for (const name of this.#tapped) this.#downUntil.set(name, now + SHORTEST_PRESS_MS);
    this.#tapped.clear();
    const down = new Set(this.#held.values());
    for (const [name, until] of this.#downUntil) if (now < until) down.add(name);
    for (const pad of navigator.getGamepads?.() ?? []) {
      for (const [name, numbers] of Object.entries(PAD)) {
        if (numbers.some((number) => pad?.buttons[number]?.pressed)) down.add(name);
      }
    }
    for (const face of this.#faces)
      face.classList.toggle("down", down.has(face.dataset.button ?? ""));
    return [...down].reduce((mask, name) => mask | MASKS[name], 0);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
      return;
    const focused = event.target instanceof HTMLElement && event.target.closest("button, a");
    const works = focused instanceof HTMLElement && [" ", "Enter"].includes(event.key);
    const name = works ? focused.dataset.button : KEYS[event.key.toLowerCase()];
    if (!name) return;
    event.preventDefault();
    if (!event.repeat) this.#hold(event.code, name);
  }

  /**
   * @param {string | number} holder
   * @param {string} name
   */
  #hold(holder, name) {
    this.#held.set(holder, name);
    this.#tapped.add(name);
  }
}
