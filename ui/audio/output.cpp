#include "ui/audio/output.hpp"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

namespace hexmarch::audio {
namespace {

constexpr int blockBytes = blockFrames * 2 * sizeof(std::int16_t);
constexpr int bufferedBlocks = 70;
constexpr int feedMilliseconds = 10;
/// Long enough for a wireless speaker to wake.
constexpr int mostStalledFeeds = 3000 / feedMilliseconds;
/// The device stays open through the short gaps between a turn's effects.
constexpr int lingerBlocks = 1500;
/// While a tune waits for a device that has gone.
constexpr int retryMilliseconds = 1000;

} // namespace

Output::Output() : timer_(new QTimer(this)), retry_(new QTimer(this)) {
    timer_->setInterval(feedMilliseconds);
    connect(timer_, &QTimer::timeout, this, &Output::feed);
    retry_->setInterval(retryMilliseconds);
    retry_->setSingleShot(true);
    connect(retry_, &QTimer::timeout, this, &Output::wake);
}

const Score* Output::find(const std::string& name) {
    if (!songbook_) {
        auto book = readBuiltInSongbook();
        if (!book) {
            qWarning("%s", book.error().text().c_str());
        }
        songbook_ = std::move(book).value_or(Songbook{});
    }
    const auto found = songbook_->scores.find(name);
    return found == songbook_->scores.end() ? nullptr : &found->second;
}

void Output::setVolumes(Volumes volumes) {
    mixer_.setVolumes(volumes);
    wake();
}

void Output::play(const std::string& effect, const std::string& standIn) {
    const Score* score = find(effect);
    score = score != nullptr ? score : find(standIn);
    if (score == nullptr) {
        qWarning("There is no sound named %s", effect.c_str());
        return;
    }
    mixer_.play(*score);
    wake();
}

void Output::setTune(const std::string& tune) {
    const Score* score = find(tune);
    if (score == nullptr && !tune.empty()) {
        qWarning("There is no tune named %s", tune.c_str());
    }
    mixer_.setTune(score);
    wake();
}

void Output::wake() {
    if (mixer_.silent()) {
        return;
    }
    silentBlocks_ = 0;
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (stream_ != nullptr && device.id() == deviceId_) {
        return;
    }
    close();
    if (!device.isNull()) {
        QAudioFormat format;
        format.setSampleRate(sampleRate);
        format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
        format.setSampleFormat(QAudioFormat::Int16);
        sink_ = new QAudioSink(device, format, this);
        sink_->setBufferSize(bufferedBlocks * blockBytes);
        stream_ = sink_->start();
        deviceId_ = device.id();
    }
    if (stream_ == nullptr) {
        close();
        mixer_.dropPassingSounds();
        return;
    }
    timer_->start();
    feed();
}

void Output::feed() {
    // When its device goes away, a sink either stops, and its stream is then gone, or stalls.
    if (sink_->state() == QAudio::StoppedState || stalledFeeds_ > mostStalledFeeds ||
        silentBlocks_ > lingerBlocks) {
        close();
        return;
    }
    const int blocks = static_cast<int>(sink_->bytesFree() / blockBytes);
    if (blocks <= 0) {
        ++stalledFeeds_;
        return;
    }
    stalledFeeds_ = 0;
    silentBlocks_ = mixer_.silent() ? silentBlocks_ + blocks : 0;
    const auto samples = mixer_.render(blocks);
    stream_->write(reinterpret_cast<const char*>(samples.data()), blocks * blockBytes);
}

void Output::close() {
    timer_->stop();
    stalledFeeds_ = 0;
    stream_ = nullptr;
    if (!deviceId_.isEmpty() && !mixer_.silent()) {
        retry_->start();
    }
    if (sink_ != nullptr) {
        sink_->stop();
        // A sink's destructor runs the event loop, which must not happen in the middle of a call.
        std::exchange(sink_, nullptr)->deleteLater();
    }
}

} // namespace hexmarch::audio
