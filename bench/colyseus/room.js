// A room of four in Colyseus, at its cheapest: raw bytes for input, and one timer that both steps and patches.
import { Room } from '@colyseus/core';
import { startKitchen, step } from './rules.js';

/** @import { Client } from '@colyseus/core' */
/** @import { Input } from './rules.js' */

const TICK_MS = 50;
const LATE_MS = 5;
const MAX_QUEUED_INPUTS = 64;
const INPUT_MESSAGE = 0;

export const totals = { ticks: 0, ticksOnTime: 0 };

export class KitchenRoom extends Room {
  maxClients = 4;
  state = startKitchen();
  /** @type {Input[][]} */
  queues = [[], [], [], []];
  /** @type {Input[]} */
  held = this.queues.map(() => ({ seq: 0, buttons: 0, x: 0, y: 0 }));
  /** @type {number[]} The round's inputs, for a replay. */
  recording = [];
  tickedAt = 0;

  onCreate() {
    this.onMessageBytes(INPUT_MESSAGE, (/** @type {Client} */ client, /** @type {Buffer} */ bytes) => {
      const queue = this.queues[client.userData];
      if (queue.length < MAX_QUEUED_INPUTS) {
        queue.push({
          seq: bytes.readUInt16LE(0),
          buttons: bytes[2],
          x: bytes.readInt8(3),
          y: bytes.readInt8(4),
        });
      }
    });
  }

  /** @param {Client} client */
  onJoin(client) {
    client.userData = this.clients.length - 1;
    if (this.clients.length === this.maxClients) {
      this.tickedAt = performance.now();
      this.setTimestep(() => this.tick(), TICK_MS);
      this.patchRate = null;
    }
  }

  /** Takes what is queued, up to the first change of a button, as our rooms do. @param {number} seat */
  takeInput(seat) {
    const before = this.held[seat];
    let input = before;
    while (input.buttons === before.buttons && this.queues[seat].length > 0) {
      input = this.queues[seat].shift() ?? input;
    }
    if (input === before) {
      return;
    }
    const tick = this.state.tick + 1;
    this.held[seat] = input;
    this.state.cooks[seat].ackSeq = input.seq;
    this.state.cooks[seat].ackTick = tick;
    if (input.buttons !== before.buttons || input.x !== before.x || input.y !== before.y) {
      this.recording.push(
        tick,
        (seat << 24) | (input.buttons << 16) | ((input.x & 255) << 8) | (input.y & 255),
      );
    }
  }

  tick() {
    // Node counts an interval from its last firing, so a late tick is never made up, nor held against the next.
    const now = performance.now();
    totals.ticks += 1;
    totals.ticksOnTime += now - this.tickedAt <= TICK_MS + LATE_MS ? 1 : 0;
    this.tickedAt = now;
    for (let seat = 0; seat < this.maxClients; ++seat) {
      this.takeInput(seat);
    }
    step(this.state, this.held);
    this.broadcastPatch();
  }
}
