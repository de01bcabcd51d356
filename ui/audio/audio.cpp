#include "ui/audio/audio.hpp"

#include "ui/audio/output.hpp"
#include "ui/kit/settings.hpp"

#include <QCoreApplication>
#include <QPointer>
#include <QThread>

#include <cmath>

namespace hexmarch::audio {
namespace {

/// The power makes a slider sound even along its length.
float gainOf(int percent) {
    return kit::settings()->muted ? 0 : std::pow(static_cast<float>(percent) / 100, 1.5F);
}

/// The UI thread's side of the `Output`. It is made by the first sound and dies with the
/// application.
class Speaker : public QObject {
public:
    Speaker() : output_(new Output) {
        output_->moveToThread(&thread_);
        connect(&thread_, &QThread::finished, output_, &QObject::deleteLater);
        connect(&kit::settings(), &kit::Settings::changed, this, &Speaker::followSettings);
        thread_.setObjectName("sound");
        thread_.start(QThread::TimeCriticalPriority);
        followSettings();
    }

    ~Speaker() override {
        // Queued, so that no request is left to reach the output while it is being destroyed.
        send([](Output& output) { output.thread()->quit(); });
        thread_.wait();
    }

    void play(std::string effect, std::string standIn) {
        send([effect = std::move(effect), standIn = std::move(standIn)](Output& output) {
            output.play(effect, standIn);
        });
    }

    void setTune(std::string_view name) {
        if (tune_ != name) {
            tune_ = name;
            send([tune = tune_](Output& output) { output.setTune(tune); });
        }
    }
    [[nodiscard]] const std::string& tune() const { return tune_; }

private:
    void followSettings() {
        const Volumes volumes{gainOf(kit::settings()->effectsVolume),
                              gainOf(kit::settings()->musicVolume)};
        send([volumes](Output& output) { output.setVolumes(volumes); });
    }

    template <class Request>
    void send(Request request) {
        QMetaObject::invokeMethod(
            output_, [output = output_, request = std::move(request)] { request(*output); },
            Qt::QueuedConnection);
    }

    QThread thread_;
    Output* output_;
    std::string tune_;
};

Speaker& speaker() {
    static QPointer<Speaker> instance;
    if (instance.isNull()) {
        instance = new Speaker;
        // Any later, the application would no longer deliver the request that ends the thread.
        qAddPostRoutine([] { delete instance; });
    }
    return *instance;
}

} // namespace

void play(std::string_view effect) {
    speaker().play(std::string(effect), {});
}

void playStep(std::string_view movement) {
    speaker().play("step_" + std::string(movement), "step");
}

void playWeapon(std::string_view look) {
    speaker().play("fire_" + std::string(look), "fire");
}

void playTune(std::string_view tune) {
    speaker().setTune(tune);
}

void stopTune() {
    speaker().setTune({});
}

std::string currentTune() {
    return speaker().tune();
}

} // namespace hexmarch::audio
