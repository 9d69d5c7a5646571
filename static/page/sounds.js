// The game's sounds: a few short, soft notes, synthesised when they are wanted.

const ATTACK = 0.006; // a note that began or ended at once would click
const RELEASE = 0.01;
const LEAD = 0.01; // the audio clock runs on while a note is being set up
const STALE_MS = 300;

// Times are in seconds and pitches in hertz. A phone's speaker gives little under 200 Hz, so the
// low notes are triangles, whose overtones it does give.
const SOUNDS = {
  open: [{ pitch: 520, to: 400, length: 0.06, level: 0.1 }],
  flag: [{ pitch: 620, to: 930, length: 0.1, level: 0.1 }],
  unflag: [{ pitch: 780, to: 520, length: 0.09, level: 0.08 }],
  won: [
    { pitch: 523, length: 0.22, level: 0.1 },
    { pitch: 659, at: 0.09, length: 0.22, level: 0.1 },
    { pitch: 784, at: 0.18, length: 0.22, level: 0.1 },
    { pitch: 1047, at: 0.27, length: 0.45, level: 0.1 },
  ],
  triumph: [
    { pitch: 523, length: 0.2, level: 0.09 },
    { pitch: 659, at: 0.09, length: 0.2, level: 0.09 },
    { pitch: 784, at: 0.18, length: 0.2, level: 0.09 },
    { pitch: 1047, at: 0.27, length: 0.25, level: 0.09 },
    { pitch: 784, at: 0.5, length: 0.15, level: 0.09 },
    { pitch: 1047, at: 0.62, length: 0.7, level: 0.06 },
    { pitch: 1319, at: 0.62, length: 0.7, level: 0.04 },
  ],
  lost: [
    { pitch: 150, to: 50, length: 0.45, level: 0.13, wave: "triangle" },
    { pitch: 330, to: 165, length: 0.35, level: 0.07, wave: "triangle" },
  ],
};

let audio = null;

function play(notes) {
  const now = audio.currentTime + LEAD;
  for (const { pitch, to = pitch, at = 0, length, level, wave = "sine" } of notes) {
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    const [start, end] = [now + at, now + at + length];
    tone.type = wave;
    tone.frequency.setValueAtTime(pitch, start);
    tone.frequency.exponentialRampToValueAtTime(to, end);
    volume.gain.value = 0;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(level, start + ATTACK);
    volume.gain.exponentialRampToValueAtTime(level / 30, end - RELEASE);
    volume.gain.linearRampToValueAtTime(0, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

/** `name` is "open", "flag", "unflag", "won", "triumph" or "lost". */
export async function playSound(name) {
  const asked = performance.now();
  try {
    audio ??= new AudioContext();
    if (audio.state !== "running") {
      await audio.resume();
      // Sounds that a browser has held back must not all come at once when it relents.
      if (performance.now() - asked > STALE_MS) return;
    }
    play(SOUNDS[name]);
  } catch {
    // Where audio is missing or forbidden, the game is silent.
  }
}
