#pragma once

#include <vector>

namespace hexmarch::audio {

enum class Wave { Sine, Triangle, Saw, Pulse, Noise };

/// How an instrument sounds. Times are in seconds and pitches in semitones, 69 being a4.
struct Voice {
    Wave wave = Wave::Sine;
    float gain = 0.2F;
    float pan = 0;
    float attack = 0.003F;
    float decay = 0.2F;
    float sustain = 1;
    float release = 0.03F;
    /// The pitch of a drum stroke, and the lowest root of a chord.
    float pitch = 48;
    /// Semitones a second.
    float slide = 0;
    /// The note starts this much higher and falls within a few hundredths of a second.
    float drop = 0;
    float vibrato = 0;
    /// Beats of loudness a second, as of a rotor.
    float tremolo = 0;
    /// Adds a second oscillator this much higher.
    float detune = 0;
    float duty = 0.5F;
    /// A sine's phase is bent this far, fading with the note, by another at `ratio` times its
    /// pitch.
    float fm = 0;
    float ratio = 1;
    /// Filter corners in hertz. The low-pass closes as the note fades.
    float lowpass = 0;
    float highpass = 0;
    /// The share that is sent to the score's echo.
    float echo = 0;
};

struct Note {
    double start;
    double length;
    float pitch;
    float loudness;
    /// An index into `Score::voices`.
    int voice;
};

struct Score {
    std::vector<Voice> voices;
    /// In order of their start.
    std::vector<Note> notes;
    double length = 0;
    double echoDelay = 0.15;
    bool loops = false;
};

} // namespace hexmarch::audio
