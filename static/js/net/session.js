// One stay in a room. The module is the client; this gives it a socket and a clock, and keeps the latest
// of each message for the screens.
import { readKitchen, readView } from '../view.js';

/** @import { Lobby, Result } from './api.js' */
/** @import { Kitchen } from '../view.js' */
/** @typedef {{link: string, phase: string, fatal: string, hosting: boolean, roundTripMs: number}} Status */
/** @typedef {{room: string, name: string, token: string, spectate: boolean, stars: Record<string, number>}} Wish */

const upkeepMs = 50;
const opcodes = { text: 1, close: 8 };

export class Session {
  /** The seats that are played here. @type {number[]} */
  own = [];
  /** @type {Lobby | undefined} */
  lobby;
  /** @type {Result | undefined} */
  result;
  /** @type {Status} */
  status = { link: 'connecting', phase: 'lobby', fatal: '', hosting: false, roundTripMs: 0 };
  /** @type {{round: number, level: any, names: any, streaming?: boolean, kitchen?: Kitchen} | undefined} */
  #round;
  /** @type {WebSocket | undefined} */
  #socket;
  #listening = new AbortController();
  #module;
  #listener;
  #timer;

  /**
   * @param {import('../wasm.js').Module} module
   * @param {Wish} wish
   * @param {(message?: any) => void} listener told of each message, and of each change of link or phase
   */
  constructor(module, { room, name, token, spectate, stars }, listener) {
    this.room = room;
    this.#module = module;
    this.#listener = listener;
    module.given([token, JSON.stringify(stars), name].join('\n')).join(Number(spectate));
    this.#timer = setInterval(() => this.#upkeep(), upkeepMs);
    queueMicrotask(() => this.#upkeep());
  }

  close() {
    clearInterval(this.#timer);
    this.#dropSocket();
  }

  /** @param {string} type @param {object} [fields] */
  send(type, fields) {
    this.#module.given(JSON.stringify({ type, ...fields })).send();
    this.#flush();
  }

  /** @param {number} seat @param {import('../input/keyboard.js').Intent} intent */
  steer(seat, { x, y, act, dash, throw: throwing }) {
    this.#module.call.set_control(seat, x, y, Number(act), Number(dash), Number(throwing), performance.now());
    this.#flush();
  }

  /** What to draw now, once a round's first snapshot is in. */
  scene() {
    const round = this.#round;
    const module = this.#module;
    if (round?.streaming && !round.kitchen && module.call.kitchen()) {
      round.kitchen = readKitchen(module.reply, round.names, round.level);
    }
    if (round?.kitchen && module.call.view(performance.now())) {
      return { kitchen: round.kitchen, view: readView(module.reply, round.kitchen) };
    }
    return undefined;
  }

  /** @param {any} [message] */
  #upkeep(message) {
    const module = this.#module;
    if (module.call.update(performance.now())) {
      this.#openSocket();
    }
    this.#flush();
    const before = this.status;
    module.call.status();
    this.status = JSON.parse(module.reply);
    if (this.status.link === 'ended') {
      this.close();
    }
    if (message || this.status.link !== before.link || this.status.phase !== before.phase) {
      this.#listener(message);
    }
  }

  #flush() {
    const module = this.#module;
    for (let opcode = module.call.next_outgoing(); opcode; opcode = module.call.next_outgoing()) {
      if (opcode === opcodes.close) {
        this.#socket?.close();
      } else if (this.#socket?.readyState === WebSocket.OPEN) {
        this.#socket.send(opcode === opcodes.text ? module.reply : module.replyBytes);
      }
    }
  }

  #dropSocket() {
    this.#listening.abort();
    this.#socket?.close();
  }

  #openSocket() {
    this.#dropSocket();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const { call } = this.#module;
    const socket = new WebSocket(
      `${location.origin.replace(/^http/, 'ws')}/ws/${encodeURIComponent(this.room)}`,
    );
    this.#socket = socket;
    socket.binaryType = 'arraybuffer';
    socket.addEventListener(
      'open',
      () => {
        call.on_open(performance.now());
        this.#upkeep();
      },
      { signal },
    );
    socket.addEventListener(
      'close',
      ({ code }) => {
        call.on_close(code, performance.now());
        this.#upkeep();
      },
      { signal },
    );
    socket.addEventListener('message', ({ data }) => this.#receive(data), { signal });
  }

  /** @param {string | ArrayBuffer} data */
  #receive(data) {
    const binary = typeof data !== 'string';
    this.#module.given(binary ? new Uint8Array(data) : data).on_frame(Number(binary), performance.now());
    const message = binary ? undefined : JSON.parse(data);
    if (message?.type === 'welcome') {
      this.own = message.seats;
      this.room = message.room;
    } else if (message?.type === 'lobby') {
      this.lobby = message;
    } else if (message?.type === 'round') {
      this.result = message;
    }
    if (message?.names && message.round !== this.#round?.round) {
      this.#round = message;
      this.result = undefined;
    } else if (binary && this.#round) {
      // Until now the module still held the level of the round before.
      this.#round.streaming = true;
    }
    // A hidden tab's timers are throttled, but its messages are not.
    this.#upkeep(message?.type === 'pong' ? undefined : message);
  }
}
