#pragma once

#include "core/base/result.hpp"
#include "ui/audio/score.hpp"

#include <map>
#include <optional>
#include <span>
#include <string>

namespace hexmarch::audio {

using Words = std::vector<std::string>;
using Motifs = std::map<std::string, Words>;

/// "c#4" or "bb2" in semitones.
std::optional<int> pitchNamed(std::string_view name);

/// Writes out `$motif` and `( repeats )3`.
Result<Words> unfold(std::span<const std::string> words, const Motifs& motifs);

/// The chords of a score, which let an accompaniment be written once as degrees of the chord.
class Harmony {
public:
    /// Appends "Am" or "F#:8", a bar long unless it says otherwise.
    Result<> add(const std::string& word, int bar);
    /// Nothing past the last chord.
    [[nodiscard]] std::optional<int> pitch(int degree, int step, int lowestRoot) const;

private:
    struct Chord {
        int root;
        bool minor;
    };
    std::map<int, Chord> byEnd_;
};

/// One voice's line through a score. Its notes are timed in steps.
struct Part {
    int voice = 0;
    int basePitch = 0;
    int position = 0;
    int lastLength = 1;
    std::vector<Note> notes;

    /// Appends a note, chord, rest, drum grid or bar line.
    Result<> add(const std::string& word, const Harmony& harmony, int bar);
};

} // namespace hexmarch::audio
