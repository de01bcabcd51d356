#pragma once

#include "core/base/random.hpp"
#include "ui/audio/score.hpp"

#include <array>

namespace hexmarch::audio {

inline constexpr int sampleRate = 48000;
/// Sound is made in blocks of a millisecond. Pitch, filters and envelopes change between blocks.
inline constexpr int blockFrames = 48;
inline constexpr double blockSeconds = static_cast<double>(blockFrames) / sampleRate;

using MonoBlock = std::array<float, blockFrames>;

/// One sounding note.
class Tone {
public:
    Tone(const Voice& voice, const Note& note);

    MonoBlock next();
    [[nodiscard]] bool finished() const;
    [[nodiscard]] const Voice& voice() const { return *voice_; }

private:
    struct Oscillator {
        float phase = 0;
        float modulatorPhase = 0;
        float heldNoise = 0;
    };

    void advanceEnvelope();
    void oscillate(Oscillator& oscillator, float pitch, MonoBlock& block);
    void filter(MonoBlock& block);

    const Voice* voice_;
    Note note_;
    float age_ = 0;
    float envelope_ = 0;
    float amplitude_ = 0;
    std::array<Oscillator, 2> oscillators_{};
    std::array<float, 3> filterMemory_{};
    Random noise_;
};

} // namespace hexmarch::audio
