#pragma once

#include "core/base/result.hpp"
#include "ui/audio/score.hpp"

#include <map>
#include <string>

namespace hexmarch::audio {

/// Scores by name, read from the text that docs/sound.md describes.
struct Songbook {
    std::map<std::string, Score, std::less<>> scores;
    /// Those defined before a file's first score. Every later score may use them.
    std::map<std::string, Voice> voices;

    /// Adds the voices and scores of one file. An error gives the line.
    Result<> read(const std::string& text);
};

/// Everything in resources/sound.
Result<Songbook> readBuiltInSongbook();

} // namespace hexmarch::audio
