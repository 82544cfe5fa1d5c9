// Quiet sounds, made on the spot: filtered noise for card on felt, and soft bells on one scale.

const VOLUME = 0.22;
const SILENT = 0.0001; // an exponential ramp cannot reach zero
const [C4, E4, G4, A4, C5, E5, G5, C6] = [262, 330, 392, 440, 523, 659, 784, 1047];

/** @type {Record<string, (audio: AudioContext) => void>} */
const SOUNDS = {
  deal(audio) {
    for (let card = 0; card < 10; card++) {
      swish(audio, { at: card * 0.055, from: 2600 + card * 90, to: 1500, length: 0.06, gain: 0.5 });
    }
  },
  draw: (audio) => swish(audio, { from: 1300, to: 3200, length: 0.11, gain: 0.7 }),
  select: (audio) => bell(audio, G5, { length: 0.07, gain: 0.25 }),
  pair: (audio) => tune(audio, [E5, C6], 0.07, { length: 0.35, gain: 0.4 }),
  place(audio) {
    swish(audio, { from: 1500, to: 600, length: 0.07, gain: 0.8 });
    bell(audio, C4 / 2, { length: 0.08, gain: 0.5 });
  },
  run(audio) {
    for (const [note, pitch] of [C5, E5, G5, C6].entries()) {
      bell(audio, pitch, { at: 0.35 + note * 0.09, length: 0.4, gain: 0.35 });
    }
  },
  undo: (audio) => swish(audio, { from: 3000, to: 900, length: 0.14, gain: 0.6 }),
  refuse: (audio) => tune(audio, [A4 / 2, G4 / 2], 0.09, { length: 0.11, gain: 0.6 }),
  lost: (audio) => tune(audio, [A4, E4, C4], 0.18, { length: 0.6, gain: 0.4 }),
  win(audio) {
    tune(audio, [G4, C5, E5, G5, E5, G5], 0.11, { length: 0.45, gain: 0.4 });
    for (const pitch of [C5, E5, G5, C6]) bell(audio, pitch, { at: 0.72, length: 1.7, gain: 0.24 });
  },
};

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;

/** @param {string} name deal, draw, select, pair, place, run, undo, refuse, lost or win */
export function play(name) {
  // Before the player's first touch a browser holds sounds back, then lets them all out at once.
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  SOUNDS[name](context);
}

/**
 * @param {AudioContext} audio
 * @param {number[]} pitches
 * @param {number} step seconds from note to note
 * @param {{length: number, gain: number}} shape
 */
function tune(audio, pitches, step, shape) {
  for (const [note, pitch] of pitches.entries()) bell(audio, pitch, { ...shape, at: note * step });
}

/**
 * A sine with a faint, short overtone, like a struck wooden bar.
 * @param {AudioContext} audio
 * @param {number} frequency
 * @param {{at?: number, length: number, gain: number}} shape
 */
function bell(audio, frequency, { at = 0, length, gain }) {
  const tone = new OscillatorNode(audio, { frequency });
  const overtone = new OscillatorNode(audio, { frequency: frequency * 4 });
  sound(tone, tone, { at, length, gain, attack: 0.005 });
  sound(overtone, overtone, { at, length: length / 4, gain: gain / 8, attack: 0.003 });
}

/**
 * @param {AudioContext} audio
 * @param {{at?: number, from: number, to: number, length: number, gain: number}} shape
 */
function swish(audio, { at = 0, from, to, length, gain }) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    noise.copyToChannel(
      new Float32Array(noise.length).map(() => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", Q: 0.9 });
  filter.frequency.setValueAtTime(from, audio.currentTime + at);
  filter.frequency.exponentialRampToValueAtTime(to, audio.currentTime + at + length);
  sound(source, source.connect(filter), { at, length, gain, attack: length / 4 });
}

/**
 * Lets `output` swell and die away while `source` runs.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {{at: number, length: number, gain: number, attack: number}} shape
 */
function sound(source, output, { at, length, gain, attack }) {
  const start = source.context.currentTime + at;
  const envelope = new GainNode(source.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(gain * VOLUME, start + attack);
  envelope.gain.exponentialRampToValueAtTime(SILENT, start + length);
  output.connect(envelope).connect(source.context.destination);
  source.start(start);
  source.stop(start + length);
}
