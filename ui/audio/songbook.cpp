#include "ui/audio/songbook.hpp"

#include "ui/audio/notation.hpp"

#include <QDirIterator>
#include <QFile>

#include <algorithm>
#include <sstream>

namespace hexmarch::audio {
namespace {

using Voices = std::map<std::string, Voice>;

Words wordsOf(const std::string& line) {
    Words words;
    std::istringstream stream(line);
    for (std::string word; stream >> word && !word.starts_with('#');) {
        words.push_back(word);
    }
    return words;
}

/// "voice NAME BASE key=value...", where the base is a wave or another voice.
Result<> defineVoice(const Words& words, Voices& voices) {
    static const std::map<std::string, Wave> waves{{"sine", Wave::Sine},
                                                   {"triangle", Wave::Triangle},
                                                   {"saw", Wave::Saw},
                                                   {"pulse", Wave::Pulse},
                                                   {"noise", Wave::Noise}};
    static const std::map<QString, float Voice::*> knobs{
        {"gain", &Voice::gain},         {"pan", &Voice::pan},
        {"attack", &Voice::attack},     {"decay", &Voice::decay},
        {"sustain", &Voice::sustain},   {"release", &Voice::release},
        {"pitch", &Voice::pitch},       {"slide", &Voice::slide},
        {"drop", &Voice::drop},         {"vibrato", &Voice::vibrato},
        {"tremolo", &Voice::tremolo},   {"detune", &Voice::detune},
        {"duty", &Voice::duty},         {"fm", &Voice::fm},
        {"ratio", &Voice::ratio},       {"lowpass", &Voice::lowpass},
        {"highpass", &Voice::highpass}, {"echo", &Voice::echo}};
    if (words.size() < 3 || !(waves.contains(words[2]) || voices.contains(words[2]))) {
        return failure(verbatim("a voice needs a name, then a wave or another voice"));
    }
    Voice voice = waves.contains(words[2]) ? Voice{waves.at(words[2])} : voices.at(words[2]);
    for (const std::string& word : std::span(words).subspan(3)) {
        const QString setting = QString::fromStdString(word);
        const auto knob = knobs.find(setting.section('=', 0, 0));
        const auto pitch = pitchNamed(setting.section('=', 1).toStdString());
        bool numeric = false;
        const float number = setting.section('=', 1).toFloat(&numeric);
        if (knob == knobs.end() || !(numeric || pitch)) {
            return failure(verbatim("cannot read '%1'").with(word));
        }
        voice.*knob->second = numeric ? number : static_cast<float>(*pitch);
    }
    voices[words[1]] = voice;
    return {};
}

/// A score as far as it has been read.
class Draft {
public:
    explicit Draft(Voices shared) : voices_(std::move(shared)) {}

    Result<> add(const Words& words) {
        const std::string& head = words[0];
        if (head == "voice") {
            return defineVoice(words, voices_);
        }
        if (head == "loop") {
            score_.loops = true;
            return {};
        }
        if (head == "tempo" || head == "bar" || head == "echo") {
            return setNumber(words);
        }
        const auto rest = unfold(std::span(words).subspan(1), motifs_);
        if (!rest) {
            return failure(rest.error());
        }
        if (head.starts_with('$')) {
            Words& motif = motifs_[head.substr(1)];
            motif.insert(motif.end(), rest->begin(), rest->end());
            return {};
        }
        if (head != "chords" && !voices_.contains(head)) {
            return failure(verbatim("there is no voice '%1'").with(head));
        }
        for (const std::string& word : *rest) {
            auto added = head == "chords" ? harmony_.add(word, bar_)
                                          : partFor(head).add(word, harmony_, bar_);
            if (!added) {
                return added;
            }
        }
        return {};
    }

    [[nodiscard]] Score finish() const {
        Score score = score_;
        for (const auto& [name, part] : parts_) {
            for (Note note : part.notes) {
                note.start *= step_;
                note.length *= step_;
                score.notes.push_back(note);
            }
            score.length = std::max(score.length, part.position * step_);
        }
        std::ranges::stable_sort(score.notes, {}, &Note::start);
        score.echoDelay = echoSteps_ * step_;
        return score;
    }

private:
    Result<> setNumber(const Words& words) {
        const int number = words.size() == 2 ? QString::fromStdString(words[1]).toInt() : 0;
        if (number < 1) {
            return failure(verbatim("'%1' needs one number above 0").with(words[0]));
        }
        if (words[0] == "tempo") {
            step_ = 60.0 / number / 4;
        } else {
            (words[0] == "bar" ? bar_ : echoSteps_) = number;
        }
        return {};
    }

    Part& partFor(const std::string& name) {
        if (!parts_.contains(name)) {
            const Voice& voice = voices_.at(name);
            parts_[name] = {.voice = static_cast<int>(score_.voices.size()),
                            .basePitch = static_cast<int>(voice.pitch)};
            score_.voices.push_back(voice);
        }
        return parts_[name];
    }

    Voices voices_;
    Motifs motifs_;
    Harmony harmony_;
    std::map<std::string, Part> parts_;
    Score score_;
    double step_ = 0.01;
    int bar_ = 16;
    int echoSteps_ = 12;
};

} // namespace

Result<> Songbook::read(const std::string& text) {
    std::vector<std::pair<std::string, Draft>> drafts;
    std::istringstream lines(text);
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        const Words words = wordsOf(line);
        if (words.empty()) {
            continue;
        }
        Result<> done;
        if (words[0].starts_with('[') && words[0].ends_with(']')) {
            drafts.emplace_back(words[0].substr(1, words[0].size() - 2), Draft(voices));
        } else if (!drafts.empty()) {
            done = drafts.back().second.add(words);
        } else if (words[0] == "voice") {
            done = defineVoice(words, voices);
        } else {
            done = failure(verbatim("only voices may come before the first [name]"));
        }
        if (!done) {
            return failure(verbatim("line %1: %2").with(number, done.error()));
        }
    }
    for (const auto& [name, draft] : drafts) {
        scores[name] = draft.finish();
    }
    return {};
}

Result<Songbook> readBuiltInSongbook() {
    QStringList paths{":/sound/instruments.voices"};
    for (QDirIterator files(":/sound", {"*.score"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        paths << files.next();
    }
    Songbook book;
    for (const QString& path : paths) {
        QFile file(path);
        file.open(QIODevice::ReadOnly);
        if (const auto done = book.read(file.readAll().toStdString()); !done) {
            return failure(verbatim("%1, %2").with(path.toStdString(), done.error()));
        }
    }
    return book;
}

} // namespace hexmarch::audio
