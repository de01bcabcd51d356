#include "ui/audio/tone.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hexmarch::audio {
namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
constexpr auto blockTime = static_cast<float>(blockSeconds);

float wrapped(float phase) {
    return phase >= 1 ? phase - 1 : phase;
}

/// Rounds off the jump of a saw or pulse over two samples, which keeps high notes from aliasing.
float smoothedJump(float phase, float stride) {
    if (phase < stride) {
        const float t = (phase / stride) - 1;
        return -t * t;
    }
    if (phase > 1 - stride) {
        const float t = ((phase - 1) / stride) + 1;
        return t * t;
    }
    return 0;
}

float poleFor(float hertz) {
    return 1 - std::exp(-fullTurn * hertz / sampleRate);
}

} // namespace

Tone::Tone(const Voice& voice, const Note& note)
    : voice_(&voice), note_(note), noise_(static_cast<std::uint64_t>(note.start * sampleRate)) {}

bool Tone::finished() const {
    return age_ > voice_->attack + blockTime && envelope_ < 0.002F;
}

void Tone::advanceEnvelope() {
    age_ += blockTime;
    // Decay and release give the time to fall to a twentieth of the way.
    const auto fall = [](float time) { return std::exp(-3 * blockTime / time); };
    if (age_ > note_.length) {
        envelope_ *= fall(voice_->release);
    } else if (age_ <= voice_->attack + blockTime) {
        envelope_ = std::min(1.0F, age_ / voice_->attack);
    } else {
        envelope_ = voice_->sustain + ((envelope_ - voice_->sustain) * fall(voice_->decay));
    }
}

void Tone::oscillate(Oscillator& oscillator, float pitch, MonoBlock& block) {
    const float stride = std::min(0.49F, 440 * std::exp2((pitch - 69) / 12) / sampleRate);
    const float duty = voice_->duty;
    const float depth = voice_->fm * envelope_;
    float& phase = oscillator.phase;
    const auto fill = [&](auto wave) {
        for (float& sample : block) {
            sample += wave();
            phase = wrapped(phase + stride);
        }
    };
    switch (voice_->wave) {
    case Wave::Sine:
        fill([&] {
            oscillator.modulatorPhase += stride * voice_->ratio;
            const float bend = depth > 0 ? std::sin(fullTurn * oscillator.modulatorPhase) : 0;
            return std::sin((fullTurn * phase) + (depth * bend));
        });
        oscillator.modulatorPhase -= std::floor(oscillator.modulatorPhase);
        break;
    case Wave::Triangle:
        fill([&] { return (4 * std::abs(phase - 0.5F)) - 1; });
        break;
    case Wave::Saw:
        fill([&] { return (2 * phase) - 1 - smoothedJump(phase, stride); });
        break;
    case Wave::Pulse:
        fill([&] {
            return (phase < duty ? 2 : 0) - (2 * duty) + smoothedJump(phase, stride) -
                   smoothedJump(wrapped(phase + 1 - duty), stride);
        });
        break;
    case Wave::Noise:
        // Eight new values a cycle: the pitch runs from a rumble to a hiss.
        fill([&] {
            oscillator.modulatorPhase += 8 * stride;
            if (oscillator.modulatorPhase >= 1) {
                oscillator.modulatorPhase -= std::floor(oscillator.modulatorPhase);
                oscillator.heldNoise = static_cast<float>(noise_.between(-1000, 1000)) / 1000;
            }
            return oscillator.heldNoise;
        });
        break;
    }
}

void Tone::filter(MonoBlock& block) {
    auto& [first, second, lows] = filterMemory_;
    if (voice_->lowpass > 0) {
        const float pole = poleFor(voice_->lowpass * (0.3F + (0.7F * envelope_)));
        for (float& sample : block) {
            first += pole * (sample - first);
            second += pole * (first - second);
            sample = second;
        }
    }
    if (voice_->highpass > 0) {
        const float pole = poleFor(voice_->highpass);
        for (float& sample : block) {
            lows += pole * (sample - lows);
            sample -= lows;
        }
    }
}

MonoBlock Tone::next() {
    advanceEnvelope();
    // As a player's does, the vibrato grows after the note has begun.
    const float vibrato =
        voice_->vibrato * std::min(1.0F, age_ * 3) * std::sin(fullTurn * 5.5F * age_);
    const float pitch =
        note_.pitch + (voice_->slide * age_) + (voice_->drop * std::exp(-age_ * 40)) + vibrato;
    MonoBlock block{};
    oscillate(oscillators_[0], pitch, block);
    float target = envelope_ * voice_->gain * note_.loudness;
    if (voice_->detune != 0) {
        oscillate(oscillators_[1], pitch + voice_->detune, block);
        target *= 0.6F;
    }
    filter(block);
    target *= 0.6F + (0.4F * std::cos(fullTurn * voice_->tremolo * age_));
    const float ramp = (target - amplitude_) / blockFrames;
    for (float& sample : block) {
        amplitude_ += ramp;
        sample *= amplitude_;
    }
    return block;
}

} // namespace hexmarch::audio
