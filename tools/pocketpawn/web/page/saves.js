// The handheld's records, in the browser's storage. A copy in memory outlives any trouble with that.
import { crc32, fromHex, toHex } from "./bytes.js";
import { unzip, zip } from "./zip.js";

// Two sites on one host have saves of their own.
export const PREFIX = `pocketpawn ${new URL(".", location.href).pathname} `;
const RECORDS = 256;
const IN_A_SLOT = 3;
const LEAST_BYTES = 10; // of a record
const MOST_BYTES = 1 << 20; // of a file that is chosen

export class Saves {
  /** @type {Map<number, string>} Each is in hex. */
  #records = new Map();
  /** @type {Set<number>} */
  #unstored = new Set();
  #tell;

  /** @param {(isSaving: boolean) => void} tell */
  constructor(tell) {
    this.#tell = tell;
    try {
      for (let number = 0; number < RECORDS; number++) {
        const record = localStorage.getItem(PREFIX + number);
        if (record) this.#records.set(number, record);
      }
    } catch {
      tell(false);
    }
  }

  /** @param {number} number */
  load(number) {
    return this.#records.get(number) ?? "";
  }

  /**
   * Returns whether it will be there after a reload.
   * @param {number} number
   * @param {string} record
   */
  store(number, record) {
    this.#records.set(number, record);
    this.#unstored.add(number);
    try {
      for (const each of this.#unstored) {
        localStorage.setItem(PREFIX + each, this.load(each));
        this.#unstored.delete(each);
      }
    } catch {
      // The rest are tried again with the next save.
    }
    this.#tell(!this.#unstored.size);
    return !this.#unstored.size;
  }

  get isEmpty() {
    return !this.#records.size;
  }

  /** As the handheld's own `saves` folder. */
  zipped() {
    const kept = [...this.#records].filter(([, record]) => record);
    return zip(new Map(kept.map(([number, record]) => [`saves/${number}.sav`, fromHex(record)])));
  }

  /**
   * Each slot is replaced whole, or a newer copy that is here would win.
   * @param {Map<number, string>} records
   */
  replace(records) {
    const slot = (/** @type {number} */ number) => Math.floor(number / IN_A_SLOT);
    const slots = [...records.keys()].map(slot);
    const going = [...this.#records.keys()].filter((number) => slots.includes(slot(number)));
    for (const number of [...records.keys(), ...going])
      this.store(number, records.get(number) ?? "");
  }
}

/**
 * The whole records in some .sav files, or in a zip of them. Throws if there is none.
 * @param {Iterable<File>} chosen
 */
export async function readRecords(chosen) {
  /** @type {Map<number, string>} */
  const records = new Map();
  for (const file of chosen) {
    if (file.size > MOST_BYTES) throw new RangeError(`${file.name} is too large.`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    for (const [path, record] of /\.zip$/i.test(file.name)
      ? await unzip(bytes)
      : new Map([[file.name, bytes]])) {
      // A browser gives a second download a name such as "6 (1).sav".
      const number = Number(path.match(/(?:^|[/\\])(\d+)(?: ?\(\d+\))?\.sav$/i)?.[1]);
      if (number < RECORDS && isWhole(record)) records.set(number, toHex(record));
    }
  }
  if (!records.size) throw new TypeError("There is no save among these.");
  return records;
}

/** @param {import("./bytes.js").Bytes} record */
function isWhole(record) {
  if (record.length < LEAST_BYTES) return false;
  return crc32(record.slice(0, -4)) === new DataView(record.slice(-4).buffer).getUint32(0, true);
}
