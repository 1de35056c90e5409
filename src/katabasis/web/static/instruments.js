// Each sound, synthesised: there are no files to fetch.

function shaped(audio, source, at, loudness, seconds, ...filters) {
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(0, at);
  gain.gain.linearRampToValueAtTime(loudness, at + 0.004);
  gain.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  [...filters, gain, audio.destination].reduce((from, to) => from.connect(to), source);
  source.start(at);
  source.stop(at + seconds);
}

function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.getChannelData(0).forEach((_, at, samples) => {
    samples[at] = Math.random() * 2 - 1;
  });
  return new AudioBufferSourceNode(audio, { buffer });
}

const band = (audio, frequency, Q) => new BiquadFilterNode(audio, { type: "bandpass", frequency, Q });

function pluck(audio, at, frequency, loudness, seconds) {
  [1, 2, 3, 4].forEach((partial) => {
    const string = new OscillatorNode(audio, { frequency: frequency * partial });
    shaped(audio, string, at, loudness / partial ** 1.5, seconds / partial);
  });
}

// Each returns how many seconds to leave before the next sound.
export const instruments = {
  dice(audio, at) {
    for (let bounce = 0; bounce < 9; bounce++) {
      const when = at + 0.5 * (1 - 0.78 ** bounce) + Math.random() * 0.02;
      shaped(audio, noise(audio, 0.05), when, 1.6 * 0.85 ** bounce, 0.05, band(audio, 1400 + Math.random() * 1800, 5));
    }
    return 0.6;
  },

  // Once for each head.
  bark(audio, at) {
    [210, 165, 125].forEach((pitch, head) => {
      const when = at + head * 0.2;
      const throat = new OscillatorNode(audio, { type: "sawtooth", frequency: pitch });
      throat.frequency.setValueAtTime(pitch, when);
      throat.frequency.linearRampToValueAtTime(pitch * 1.7, when + 0.04);
      throat.frequency.exponentialRampToValueAtTime(pitch * 0.6, when + 0.22);
      shaped(audio, throat, when, 0.9, 0.3, band(audio, 620, 1.4));
      shaped(audio, noise(audio, 0.2), when, 0.5, 0.18, band(audio, 1100, 1));
    });
    return 0.8;
  },

  // A falling tetrachord in the Dorian mode, and the note below it.
  lyre(audio, at) {
    [659.3, 587.3, 523.3, 493.9, 329.6].forEach((note, string) => {
      pluck(audio, at + string * 0.11, note, 0.14, 1.8);
    });
    return 0.9;
  },

  chime(audio, at) {
    pluck(audio, at, 880, 0.2, 0.9);
    pluck(audio, at + 0.14, 1318.5, 0.2, 1.2);
    return 0.5;
  },
};
