#pragma once

#include "ui/audio/performance.hpp"

#include <cstdint>
#include <optional>

namespace hexmarch::audio {

/// From 0 to 1.
struct Volumes {
    float effects = 1;
    float music = 1;
};

/// Adds one tune and any number of effects into samples that never clip.
class Mixer {
public:
    void setVolumes(Volumes volumes);
    void play(const Score& effect);
    /// The tune before it fades out. Null stops the music.
    void setTune(const Score* tune);
    /// Forgets all but the tune, for when nothing can be heard.
    void dropPassingSounds();

    /// Nothing would be heard, so nothing needs rendering. A tune at volume 0 stands still.
    [[nodiscard]] bool silent() const;
    /// The next milliseconds, left and right in turn.
    std::vector<std::int16_t> render(int blocks);

private:
    Volumes volumes_;
    std::optional<Performance> tune_;
    std::vector<Performance> fadingTunes_;
    std::vector<Performance> effects_;
    float limiterGain_ = 1;
};

} // namespace hexmarch::audio
