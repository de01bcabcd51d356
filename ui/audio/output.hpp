#pragma once

#include "ui/audio/mixer.hpp"
#include "ui/audio/songbook.hpp"

#include <QByteArray>
#include <QObject>

class QAudioSink;
class QIODevice;
class QTimer;

namespace hexmarch::audio {

/// Feeds the mixer to the sound device. It lives on a thread of its own, so that neither a slow
/// device nor a busy window holds up the other, and it closes the device when there is silence.
class Output : public QObject {
public:
    Output();

    void setVolumes(Volumes volumes);
    /// Plays `standIn` where there is no score by that name.
    void play(const std::string& effect, const std::string& standIn);
    /// An empty name stops the music.
    void setTune(const std::string& tune);

private:
    const Score* find(const std::string& name);
    void wake();
    void feed();
    void close();

    std::optional<Songbook> songbook_;
    Mixer mixer_;
    QTimer* timer_;
    QTimer* retry_;
    QAudioSink* sink_ = nullptr;
    QIODevice* stream_ = nullptr;
    QByteArray deviceId_;
    int silentBlocks_ = 0;
    int stalledFeeds_ = 0;
};

} // namespace hexmarch::audio
