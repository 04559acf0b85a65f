// Calls into a WebAssembly module of sim/wasm. Each call may take bytes, and may leave some to be read.
import { loadAsset } from './assets.js';

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Module {
  #memory;

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.call = /** @type {Record<string, (...values: number[]) => number>} */ (exports);
    this.call._initialize();
  }

  /** Sets the bytes for the next call, and gives the exports. @param {string | Uint8Array} request */
  given(request) {
    const bytes = typeof request === 'string' ? encoder.encode(request) : request;
    const address = this.call.request_buffer(bytes.length);
    new Uint8Array(this.#memory.buffer, address, bytes.length).set(bytes);
    return this.call;
  }

  /** What the last call left; it holds until the next. */
  get replyBytes() {
    return new Uint8Array(this.#memory.buffer, this.call.reply_data(), this.call.reply_size());
  }

  get reply() {
    return decoder.decode(this.replyBytes);
  }
}

/** @param {string} name */
export async function loadModule(name) {
  const response = await loadAsset(`${name}.wasm`);
  return new Module((await WebAssembly.instantiate(await response.arrayBuffer())).instance);
}
