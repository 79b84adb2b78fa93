// Plays sounds. A browser allows that only once the player has touched the page or pressed a key.

/** A running context keeps the sound card awake, so it rests after so many milliseconds of silence. */
const IDLE_TIMEOUT = 15_000;
/** Web Audio's compressor makes everything this many decibels louder, with these settings. */
const MAKEUP_GAIN = 3.4;

/** @type {{context: AudioContext, limiter: AudioNode} | undefined} */
let output;
let idleTimer = 0;

function wake() {
    if (!output) {
        const context = new AudioContext();
        // The limiter keeps many hits at once from clipping.
        const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 0, ratio: 20, attack: 0.0002 });
        limiter.connect(context.destination);
        output = { context, limiter };
    }

    const { context } = output;
    if (context.state !== "running") {
        context.resume().catch(console.debug);
    }
    clearTimeout(idleTimer);
    idleTimer = window.setTimeout(() => context.suspend(), IDLE_TIMEOUT);
}

// A finger counts as the player's consent only when it lifts.
for (const name of ["pointerup", "keydown"]) {
    addEventListener(name, wake, { capture: true });
}

/** @returns {boolean} */
export function canPlay() {
    return output !== undefined && !document.hidden;
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 * @returns {AudioBuffer}
 */
export function makeBuffer(samples, sampleRate) {
    const buffer = new AudioBuffer({ length: Math.max(samples.length, 1), sampleRate });
    buffer.copyToChannel(samples, 0);
    return buffer;
}

/**
 * @param {AudioBuffer} buffer
 * @param {number} decibels
 */
export function play(buffer, decibels) {
    if (!output) {
        return;
    }
    wake();

    const volume = new GainNode(output.context, { gain: 10 ** ((decibels - MAKEUP_GAIN) / 20) });
    const source = new AudioBufferSourceNode(output.context, { buffer });
    source.connect(volume).connect(output.limiter);
    source.start();
}
