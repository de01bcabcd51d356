#include "core/arena/bot_process.hpp"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QThread>
#include <unistd.h>

#include <csignal>

namespace hexmarch::arena {
namespace {

constexpr int farewellMs = 1000;
constexpr int stopCheckMs = 20;

/// A QObject belongs to one thread. Between uses this one belongs to none, so any may take it.
class Borrowed {
public:
    explicit Borrowed(QProcess& process) : process_(process) {
        process_.moveToThread(QThread::currentThread());
        // Each move posts events to the process's pipes. With no event loop they would pile up.
        for (QObject* pipe : process_.children()) {
            QCoreApplication::removePostedEvents(pipe);
        }
    }
    Borrowed(const Borrowed&) = delete;
    ~Borrowed() { process_.moveToThread(nullptr); }

private:
    QProcess& process_;
};

} // namespace

BotProcess::BotProcess(const std::string& command) : process_(std::make_unique<QProcess>()) {
    const Borrowed borrowed(*process_);
    process_->setProcessChannelMode(QProcess::ForwardedErrorChannel);
    // In a group of its own, the programs that the shell starts can be ended with it.
    process_->setChildProcessModifier([] { setpgid(0, 0); });
    process_->start("/bin/sh", {"-c", QString::fromStdString(command)});
    process_->waitForStarted();
    group_ = static_cast<int>(process_->processId());
}

BotProcess::~BotProcess() {
    process_->moveToThread(QThread::currentThread());
    process_->closeWriteChannel();
    process_->waitForFinished(responsive_ ? farewellMs : 0);
    if (process_->state() != QProcess::NotRunning && group_ > 0) {
        kill(-group_, SIGKILL);
        process_->waitForFinished();
    }
}

void BotProcess::send(const std::string& line) {
    const Borrowed borrowed(*process_);
    if (process_->state() == QProcess::Running) {
        process_->write(line.data(), std::ssize(line));
        process_->write("\n");
        process_->waitForBytesWritten(0);
    }
}

Result<std::string> BotProcess::receive(std::chrono::milliseconds patience,
                                        const std::stop_token& stop) {
    const Borrowed borrowed(*process_);
    const QDeadlineTimer deadline(patience);
    responsive_ = false;
    while (!deadline.hasExpired() && !stop.stop_requested()) {
        const bool exited = process_->state() == QProcess::NotRunning;
        if (process_->canReadLine() || process_->bytesAvailable() > (exited ? 0 : maxLineBytes)) {
            const QByteArray line = process_->readLine().trimmed();
            if (line.size() > maxLineBytes) {
                return failure(phrase("it sent a line of more than 1 MiB"));
            }
            if (!line.isEmpty()) {
                responsive_ = true;
                return line.toStdString();
            }
        } else if (exited) {
            return failure(phrase("it exited with code %1").with(process_->exitCode()));
        } else {
            process_->waitForReadyRead(stopCheckMs);
        }
    }
    return failure(phrase("it did not answer within %1 ms").with(patience.count()));
}

} // namespace hexmarch::arena
