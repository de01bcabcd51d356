#pragma once

#include "ui/audio/tone.hpp"

namespace hexmarch::audio {

struct Frame {
    float left = 0;
    float right = 0;
};
using StereoBlock = std::array<Frame, blockFrames>;

/// A score being played. The score must outlive it.
class Performance {
public:
    explicit Performance(const Score& score);

    /// Adds the next millisecond to `out`.
    void addTo(StereoBlock& out, float volume);
    /// Dies away over a few tenths of a second.
    void fadeOut() { fading_ = true; }

    [[nodiscard]] bool finished() const;
    [[nodiscard]] const Score& score() const { return *score_; }
    [[nodiscard]] double seconds() const { return time_; }

private:
    void startDueNotes();

    const Score* score_;
    double time_ = 0;
    std::size_t nextNote_ = 0;
    std::vector<Tone> tones_;
    /// A ring; empty where no voice has an echo.
    std::vector<Frame> echo_;
    std::size_t echoAt_ = 0;
    double quietFor_ = 0;
    float fade_ = 1;
    bool fading_ = false;
};

} // namespace hexmarch::audio
