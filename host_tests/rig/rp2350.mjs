// Runs a UF2 on rp2350js. Each line of stdin is an order, and is answered with what the pins did.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const [folder, firmware, coreArch, about] = process.argv.slice(2);
const load = (name) => createRequire(import.meta.url)(`${folder}/dist/cjs/${name}.js`);
const { RP2350, USBCDC } = load("index");
const { wiring, mark, waitingAt } = JSON.parse(about);

const chip = new RP2350({ coreArch });
chip.logger = { debug() {}, info() {}, warn() {}, error() {} };
chip.flash.fill(0xff);
chip.loadFirmware(firmware);
for (const pio of chip.pio) pio.step = () => {}; // unused, and stepped at every cycle

// rp2350js 2.0.1 passes over MCRR, with which the SDK sets a pin's level or its direction.
const coprocessors = load("cortex-m33/coprocessor");
const execute = coprocessors.coprocessorExecute;
coprocessors.coprocessorExecute = (core, first, second) => {
  if (first >> 4 !== 0xec4 || second & 0xf00) return execute(core, first, second);
  const [low, high] = [core.regs.r[second >> 12], core.regs.r[first & 0xf]];
  const [PUT, FLIP, SET, CLEAR] = [0x10, 0x28, 0x18, 0x20].map((at) => at + (second & 4) * 8);
  const operation = (second >> 4) & 0xf;
  if (operation === 4) chip.sio.writeUint32(high & 1 ? SET : CLEAR, 1 << low, 0);
  else chip.sio.writeUint32([PUT, FLIP, SET, CLEAR][operation], low, 0);
  return 1;
};

const now = () => chip.clock.nanos / 1e6;
const sram = Buffer.from(chip.sram.buffer);
let events = [];
let console_ = "";
let statusAt = -1;

new USBCDC(chip.usbCtrl).onSerialData = (data) => (console_ += Buffer.from(data).toString());
const spi = chip.spi[wiring.spi];
// This bus takes no time, so spi.write's DMA sends all before its other channel has read any.
if (coreArch === "riscv") spi.rxFIFO = new (load("utils/fifo").FIFO)(1 << 16);
spi.onTransmit = (word) => {
  if (!chip.gpio[wiring.cs].outputValue) {
    const isData = chip.gpio[wiring.dc].outputValue;
    const last = events.at(-1);
    if (!(last?.bytes && last.isData && isData)) events.push({ at: now(), isData, bytes: [] });
    events.at(-1).bytes.push(...(spi.dataBits === 16 ? [word >> 8, word & 0xff] : [word]));
    events.at(-1).bits = spi.dataBits;
  }
  spi.completeTransmit(0);
};
const reset = chip.gpio[wiring.reset];
reset.addListener(() =>
  events.push({ at: now(), reset: !reset.outputEnable || reset.outputValue }),
);

function status() {
  if (statusAt < 0) statusAt = sram.indexOf(mark);
  return statusAt < 0 ? [0, 0] : [sram[statusAt + waitingAt], sram[statusAt + waitingAt + 1]];
}

function runUntil(end) {
  const [core, other] = chip.core;
  while (now() < end) {
    if (core.waiting && other.waiting && !core.eventRegistered) {
      chip.clock.tick(Math.min(chip.clock.nanosToNextAlarm || 1e4, 1e4));
    }
    chip.step();
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const { ms, untilWaiting, levels } = JSON.parse(line);
  for (const [pin, level] of levels) chip.gpio[pin].setInputValue(level);
  const end = now() + ms;
  while (now() < end && !(untilWaiting && status().some(Boolean))) {
    runUntil(Math.min(end, now() + 1.7));
  }
  console.log(JSON.stringify({ events, now: now(), status: status(), console: console_ }));
  events = [];
}
