#include "ui/audio/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace hexmarch::audio {
namespace {

constexpr std::size_t maxEffects = 12;
/// A skipped turn asks for the same effect many times at once, which would only be louder.
constexpr double leastRepeatSeconds = 0.035;
constexpr float ceiling = 0.9F;
/// The limiter lets go over about a fifth of a second.
constexpr float limiterRecovery = 5.0F / sampleRate;

void addAll(std::vector<Performance>& performances, StereoBlock& out, float volume) {
    for (Performance& performance : performances) {
        performance.addTo(out, volume);
    }
    std::erase_if(performances, [](const Performance& each) { return each.finished(); });
}

} // namespace

void Mixer::setVolumes(Volumes volumes) {
    volumes_ = volumes;
    if (volumes.effects <= 0) {
        effects_.clear();
    }
}

void Mixer::play(const Score& effect) {
    const bool justStarted = std::ranges::any_of(effects_, [&](const Performance& other) {
        return &other.score() == &effect && other.seconds() < leastRepeatSeconds;
    });
    if (volumes_.effects <= 0 || justStarted) {
        return;
    }
    if (effects_.size() == maxEffects) {
        effects_.erase(effects_.begin());
    }
    effects_.emplace_back(effect);
}

void Mixer::setTune(const Score* tune) {
    if (tune_ && volumes_.music > 0) {
        tune_->fadeOut();
        fadingTunes_.push_back(std::move(*tune_));
    }
    tune_.reset();
    if (tune != nullptr) {
        tune_.emplace(*tune);
    }
}

void Mixer::dropPassingSounds() {
    effects_.clear();
    fadingTunes_.clear();
}

bool Mixer::silent() const {
    return effects_.empty() && fadingTunes_.empty() && (!tune_ || volumes_.music <= 0);
}

std::vector<std::int16_t> Mixer::render(int blocks) {
    std::vector<std::int16_t> samples;
    samples.reserve(2UL * blocks * blockFrames);
    for (int i = 0; i < blocks; ++i) {
        StereoBlock block{};
        addAll(effects_, block, volumes_.effects);
        addAll(fadingTunes_, block, volumes_.music);
        if (tune_ && volumes_.music > 0) {
            tune_->addTo(block, volumes_.music);
            if (tune_->finished()) {
                tune_.reset();
            }
        }
        for (const auto [left, right] : block) {
            const float peak = std::max({std::abs(left), std::abs(right), ceiling});
            limiterGain_ += (1 - limiterGain_) * limiterRecovery;
            limiterGain_ = std::min(limiterGain_, ceiling / peak);
            samples.push_back(static_cast<std::int16_t>(left * limiterGain_ * INT16_MAX));
            samples.push_back(static_cast<std::int16_t>(right * limiterGain_ * INT16_MAX));
        }
    }
    return samples;
}

} // namespace hexmarch::audio
