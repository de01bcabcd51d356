#include "ui/audio/performance.hpp"

#include <algorithm>

namespace hexmarch::audio {
namespace {

constexpr float echoFeedback = 0.45F;
/// After this many repeats an echo is too faint to hear.
constexpr int echoRepeats = 5;
constexpr double fadeSeconds = 0.4;

} // namespace

Performance::Performance(const Score& score) : score_(&score) {
    if (std::ranges::any_of(score.voices, [](const Voice& voice) { return voice.echo > 0; })) {
        echo_.resize(static_cast<std::size_t>(score.echoDelay * sampleRate));
    }
}

bool Performance::finished() const {
    const double tail = echo_.empty() ? 0 : echoRepeats * score_->echoDelay;
    return fade_ <= 0 || (!score_->loops && nextNote_ == score_->notes.size() && quietFor_ > tail);
}

void Performance::startDueNotes() {
    if (score_->loops && time_ >= score_->length) {
        time_ -= score_->length;
        nextNote_ = 0;
    }
    for (; nextNote_ < score_->notes.size() && score_->notes[nextNote_].start <= time_;
         ++nextNote_) {
        const Note& note = score_->notes[nextNote_];
        tones_.emplace_back(score_->voices[note.voice], note);
    }
    time_ += blockSeconds;
}

void Performance::addTo(StereoBlock& out, float volume) {
    startDueNotes();
    quietFor_ = tones_.empty() ? quietFor_ + blockSeconds : 0;
    if (fading_) {
        fade_ = std::max(0.0F, fade_ - static_cast<float>(blockSeconds / fadeSeconds));
    }
    volume *= fade_;

    MonoBlock sent{};
    for (Tone& tone : tones_) {
        const MonoBlock block = tone.next();
        const Voice& voice = tone.voice();
        const float left = volume * std::min(1.0F, 1 - voice.pan);
        const float right = volume * std::min(1.0F, 1 + voice.pan);
        for (int i = 0; i < blockFrames; ++i) {
            const float sample = block[i];
            Frame& frame = out[i];
            frame.left += sample * left;
            frame.right += sample * right;
            sent[i] += sample * voice.echo;
        }
    }
    std::erase_if(tones_, [](const Tone& tone) { return tone.finished(); });

    // The echo crosses from side to side.
    for (int i = 0; i < blockFrames && !echo_.empty(); ++i) {
        Frame& held = echo_[echoAt_];
        out[i].left += held.left * volume;
        out[i].right += held.right * volume;
        held = {sent[i] + (held.right * echoFeedback), held.left * echoFeedback};
        echoAt_ = (echoAt_ + 1) % echo_.size();
    }
}

} // namespace hexmarch::audio
