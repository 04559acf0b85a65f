// Every sound, synthesised from a few notes each.

/** @typedef {[wave: OscillatorType, hertz: number, startS: number, lengthS: number, glideTo?: number]} Note */

/** @param {OscillatorType} wave @param {number[]} pitches @param {number} stepS @returns {Note[]} */
function tune(wave, pitches, stepS) {
  return pitches.map((hertz, index) => [wave, hertz, index * stepS, stepS * 2.4]);
}

/** By event type, and then the page's own. @type {Record<string, Note[]>} */
export const sounds = {
  picked: [['sine', 420, 0, 0.09, 760]],
  placed: [['sine', 380, 0, 0.1, 190]],
  returned: [['sine', 600, 0, 0.1, 330]],
  plated: [
    ['sine', 1760, 0, 0.12],
    ['sine', 2350, 0.05, 0.2],
  ],
  served: [...tune('triangle', [523, 659, 784, 1047], 0.07), ['sine', 2093, 0.28, 0.6]],
  work_started: [['triangle', 300, 0, 0.05]],
  denied: [
    ['square', 150, 0, 0.07],
    ['square', 125, 0.08, 0.1],
  ],
  handed_off: tune('sine', [660, 990], 0.07),
  chopped: tune('triangle', [700, 1050], 0.05),
  cooked: [
    ['sine', 1568, 0, 0.6],
    ['sine', 3136, 0, 0.25],
  ],
  burnt: [
    ['sawtooth', 220, 0, 0.6, 55],
    ['sawtooth', 233, 0, 0.6, 60],
  ],
  spoiled: [['triangle', 260, 0, 0.4, 110]],
  washed: [
    ['sine', 700, 0, 0.07, 1400],
    ['sine', 900, 0.08, 0.09, 1900],
  ],
  wasted: [['triangle', 180, 0, 0.2, 90]],
  trashed: [['square', 130, 0, 0.16, 50]],
  stunned: [['sine', 900, 0, 0.35, 180]],
  order_added: tune('sine', [1175, 880], 0.12),
  order_missed: tune('sawtooth', [294, 262, 196], 0.13),
  round_end: [
    ['triangle', 1400, 0, 0.12],
    ['triangle', 1400, 0.15, 0.4],
  ],
  spill_warned: [['sine', 1200, 0, 0.06, 700]],
  spilled: [['sine', 500, 0, 0.2, 120]],
  spill_dried: [['sine', 800, 0, 0.05, 1100]],
  smoking: [['sawtooth', 90, 0, 0.4, 130]],
  ignited: tune('sawtooth', [660, 880, 660, 880], 0.1),
  doused: [['sawtooth', 900, 0, 0.3, 100]],
  burnt_out: [['triangle', 140, 0, 0.3, 60]],
  conveyed: [['triangle', 110, 0, 0.03]],
  teleported: [['sine', 300, 0, 0.2, 1800]],
  gate_warned: tune('square', [440, 440], 0.06),
  gate_closed: [['square', 110, 0, 0.12, 70]],
  gate_opened: [['triangle', 160, 0, 0.15, 320]],
  dashed: [['sawtooth', 250, 0, 0.12, 700]],
  overheated: [['sawtooth', 700, 0, 0.4, 140]],
  thrown: [['sine', 350, 0, 0.18, 900]],
  caught: tune('sine', [780, 1170], 0.05),
  landed: [['sine', 260, 0, 0.09, 130]],
  fizzled: [['square', 200, 0, 0.08, 140]],
  perks_offered: tune('sine', [784, 988, 1175], 0.08),
  perk_picked: tune('triangle', [587, 880, 1175], 0.07),
  perk_banished: tune('triangle', [587, 392], 0.08),
  banquet_ordered: tune('triangle', [392, 392, 523, 659], 0.12),
  banquet_served: tune('triangle', [659, 784, 1047, 1319, 1568], 0.08),
  overtime: tune('square', [523, 698, 523, 698], 0.14),

  won: tune('triangle', [523, 659, 784, 1047, 784, 1047, 1319], 0.11),
  lost: tune('triangle', [392, 370, 349, 262], 0.22),
  count: [['triangle', 520, 0, 0.16]],
  go: [['triangle', 1040, 0, 0.45]],
  alarm: [
    ['sine', 1320, 0, 0.07],
    ['sine', 1320, 0.12, 0.07],
  ],
  work: [['triangle', 240, 0, 0.04, 110]],
  emote: [['sine', 500, 0, 0.12, 1000]],
};

/** Harsher waves are played more softly. @type {Partial<Record<OscillatorType, number>>} */
const loudness = { square: 0.04, sawtooth: 0.05 };

export class Speaker {
  muted = false;
  /** @type {AudioContext | undefined} */
  #audio;

  constructor() {
    // Browsers allow sound only once the player has pressed something.
    for (const type of ['pointerup', 'keydown']) {
      addEventListener(type, () => {
        this.#audio ??= new AudioContext();
        this.#audio.resume();
      });
    }
  }

  /** @param {string} name @param {number} [volume] */
  play(name, volume = 1) {
    const audio = this.#audio;
    if (this.muted || audio?.state !== 'running') {
      return;
    }
    for (const [type, frequency, startS, lengthS, glideTo = frequency] of sounds[name] ?? []) {
      const start = audio.currentTime + startS;
      const voice = new OscillatorNode(audio, { type, frequency });
      const envelope = new GainNode(audio, { gain: 0 });
      voice.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(glideTo, start + lengthS);
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime((loudness[type] ?? 0.16) * volume, start + 0.006)
        .exponentialRampToValueAtTime(0.001, start + lengthS);
      voice.connect(envelope).connect(audio.destination);
      voice.start(start);
      voice.stop(start + lengthS);
    }
  }
}
