#include "ui/arcade/common/keepsake.hpp"

#include "core/io/folders.hpp"
#include "core/io/parse_file.hpp"
#include "core/io/records.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QCoreApplication>
#include <QFile>
#include <QTimer>
#include <QWidget>

namespace hexmarch::arcade {

io::Path arcadeFile(const std::string& name) {
    return io::userFolder() / "arcade" / name;
}

Keepsake::Keepsake(const std::string& name, QWidget* screen)
    : path_(arcadeFile(name)), screen_(screen), timer_(new QTimer(this)) {
    timer_->setSingleShot(true);
    timer_->setInterval(700);
    connect(timer_, &QTimer::timeout, this, [this] {
        const Result<> written = flush();
        if (!written && !failing_) {
            kit::toast(screen_, tr("This game is not saved. %1").arg(kit::text(written.error())));
        }
        failing_ = !written;
    });
    connect(qApp, &QCoreApplication::aboutToQuit, this, [this] { flush(); });
}

Keepsake::~Keepsake() {
    flush();
}

void Keepsake::keep(std::string text) {
    if (leftAlone_) {
        return;
    }
    pending_ = std::move(text);
    if (!timer_->isActive()) {
        timer_->start();
    }
}

void Keepsake::discard() {
    pending_.reset();
    if (!leftAlone_ && io::readFile(path_) == ours_) {
        QFile::remove(io::toQString(path_));
    }
}

bool Keepsake::mayLeave() {
    const Result<> written = flush();
    return written || kit::ask(screen_, tr("This game is not saved"), kit::text(written.error()),
                               {tr("Leave anyway"), tr("Stay")}) == 0;
}

Result<> Keepsake::flush() {
    if (!pending_) {
        return {};
    }
    return io::writeFile(path_, *pending_).map([this] { ours_ = *std::exchange(pending_, {}); });
}

void Keepsake::reportUnreadable(const Phrase& why) {
    leftAlone_ = io::readToml(path_, [](const io::Field& top) {
                     return top.integerAt("format", 1, INT_MAX) > format;
                 }).value_or(false);
    if (!leftAlone_) {
        // Where it cannot be renamed it cannot be written over either, and that is reported.
        std::ignore = io::setAside(path_);
    }
    // The screen is still being built, and has no window yet.
    QTimer::singleShot(0, this, [this, why] {
        kit::showError(screen_,
                       leftAlone_ ? tr("The saved game is left alone, so this one will not be kept")
                                  : tr("The saved game could not be resumed, and was set aside"),
                       kit::text(io::inFile(path_, why)));
    });
}

} // namespace hexmarch::arcade
