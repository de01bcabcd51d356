#include "ui/audio/notation.hpp"

#include <QString>
#include <QStringList>

namespace hexmarch::audio {
namespace {

constexpr int octave = 12;

/// Takes a letter and its sharp or flat off the front of `name`.
std::optional<int> takePitchClass(std::string_view& name, char firstLetter) {
    constexpr std::array fromA{9, 11, 0, 2, 4, 5, 7};
    if (name.empty() || name[0] < firstLetter || name[0] >= firstLetter + std::ssize(fromA)) {
        return std::nullopt;
    }
    int pitch = fromA[name[0] - firstLetter];
    name.remove_prefix(1);
    if (name.starts_with('#') || name.starts_with('b')) {
        pitch += name[0] == '#' ? 1 : -1;
        name.remove_prefix(1);
    }
    return pitch;
}

/// 0 for anything but a number.
int countIn(const std::string& text) {
    return QString::fromStdString(text).toInt();
}

struct TimedWord {
    std::string name;
    int length;
};

TimedWord splitLength(const std::string& word, int usual) {
    const auto colon = word.find(':');
    return {word.substr(0, colon),
            colon == std::string::npos ? usual : countIn(word.substr(colon + 1))};
}

auto unreadable(const std::string& word) {
    return failure(verbatim("cannot read '%1'").with(word));
}

} // namespace

std::optional<int> pitchNamed(std::string_view name) {
    const auto pitch = takePitchClass(name, 'a');
    if (!pitch || name.size() != 1 || name[0] < '0' || name[0] > '9') {
        return std::nullopt;
    }
    return *pitch + (octave * (name[0] - '0' + 1));
}

Result<Words> unfold(std::span<const std::string> words, const Motifs& motifs) {
    Words result;
    std::vector<std::ptrdiff_t> open;
    for (const std::string& word : words) {
        if (word == "(") {
            open.push_back(std::ssize(result));
        } else if (word.starts_with(')')) {
            const int times = countIn(word.substr(1));
            if (open.empty() || times < 1) {
                return unreadable(word);
            }
            const Words body(result.begin() + open.back(), result.end());
            open.pop_back();
            for (int i = 1; i < times; ++i) {
                result.insert(result.end(), body.begin(), body.end());
            }
        } else if (word.starts_with('$')) {
            const auto motif = motifs.find(word.substr(1));
            if (motif == motifs.end()) {
                return unreadable(word);
            }
            result.insert(result.end(), motif->second.begin(), motif->second.end());
        } else {
            result.push_back(word);
        }
    }
    if (!open.empty()) {
        return failure(verbatim("a bracket is not closed"));
    }
    return result;
}

Result<> Harmony::add(const std::string& word, int bar) {
    const auto [name, length] = splitLength(word, bar);
    std::string_view quality = name;
    const auto root = takePitchClass(quality, 'A');
    if (!root || length < 1 || (!quality.empty() && quality != "m")) {
        return unreadable(word);
    }
    const int start = byEnd_.empty() ? 0 : byEnd_.rbegin()->first;
    byEnd_[start + length] = {*root, quality == "m"};
    return {};
}

std::optional<int> Harmony::pitch(int degree, int step, int lowestRoot) const {
    constexpr std::array major{0, 2, 4, 5, 7, 9, 11};
    constexpr std::array minor{0, 2, 3, 5, 7, 8, 10};
    const auto found = byEnd_.upper_bound(step);
    if (found == byEnd_.end() || degree < 1) {
        return std::nullopt;
    }
    const Chord chord = found->second;
    const int root = lowestRoot + ((chord.root + octave - (lowestRoot % octave)) % octave);
    return root + (chord.minor ? minor : major)[(degree - 1) % 7] + (octave * ((degree - 1) / 7));
}

Result<> Part::add(const std::string& word, const Harmony& harmony, int bar) {
    if (word == "|") {
        if (position % bar != 0) {
            return failure(verbatim("bar %1 has the wrong length").with((position / bar) + 1));
        }
        return {};
    }
    const auto sound = [&](int pitch, int length, float loudness) {
        notes.push_back({static_cast<double>(position), static_cast<double>(length),
                         static_cast<float>(pitch), loudness, voice});
    };
    if (word.find_first_not_of("xo.") == std::string::npos) {
        for (const char stroke : word) {
            if (stroke != '.') {
                sound(basePitch, 1, stroke == 'x' ? 1.0F : 0.45F);
            }
            ++position;
        }
        return {};
    }
    const auto [names, length] = splitLength(word, lastLength);
    if (length < 1) {
        return unreadable(word);
    }
    if (names != "r") {
        for (const QString& name : QString::fromStdString(names).split('+')) {
            const auto pitch = name.toInt() > 0 ? harmony.pitch(name.toInt(), position, basePitch)
                                                : pitchNamed(name.toStdString());
            if (!pitch) {
                return unreadable(word);
            }
            sound(*pitch, length, 1);
        }
    }
    lastLength = length;
    position += length;
    return {};
}

} // namespace hexmarch::audio
