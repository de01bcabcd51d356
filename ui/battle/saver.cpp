#include "ui/battle/saver.hpp"

#include "core/io/autosave.hpp"
#include "core/io/save_file.hpp"
#include "ui/battle/conductor.hpp"
#include "ui/battle/people.hpp"
#include "ui/kit/files.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

namespace hexmarch::battle {

Saver::Saver(const Conductor& conductor, QWidget* screen, bool autosave, Path file)
    : conductor_(conductor), screen_(screen), wantsAutosave_(autosave), file_(std::move(file)) {
    // An autosave is replaced in time, so it is no place for a game that the player wants to keep.
    if (file_.parent_path() == io::autosaveFolder()) {
        file_.clear();
    }
    connect(&conductor, &Conductor::matchChanged, this, [this] {
        changes_ += conductor_.mode() == Mode::Live ? 1 : 0;
        record();
    });
    // A take-over or a rematch is another game, and must not replace the one that it came from.
    connect(&conductor, &Conductor::modeChanged, this, [this] {
        if (conductor_.mode() != Mode::Replay) {
            autosave_.reset();
            file_.clear();
        }
    });
    record();
}

Saver::~Saver() = default;

void Saver::record() {
    const ai::Match& match = conductor_.match();
    if (!wantsAutosave_ || conductor_.mode() != Mode::Live) {
        return;
    }
    if (autosave_) {
        autosave_->record(match);
        return;
    }
    autosave_ = std::make_unique<io::Autosave>(match, [this](const Phrase& why) {
        QMetaObject::invokeMethod(
            this,
            [this, why] { kit::showError(screen_, tr("The autosave has failed"), kit::text(why)); },
            Qt::QueuedConnection);
    });
}

void Saver::save() {
    if (file_.empty()) {
        saveAs();
    } else {
        write(file_);
    }
}

void Saver::saveAs() {
    if (const Path path = askForName(); !path.empty()) {
        write(path);
    }
}

Saver::Path Saver::askForName() {
    const ai::Match& match = conductor_.match();
    const QString name = tr("%1, day %2")
                             .arg(kit::content(match.game().field().map().name),
                                  QString::number(match.state().day()));
    return io::toPath(
        kit::askWhereToWrite(screen_, tr("Save the game"),
                             io::toQString(file_.empty() ? io::savesFolder() : file_.parent_path()),
                             {tr("Saved games"), io::safeFileName(name.toStdString()), "hexsave"}));
}

void Saver::write(const Path& path, std::function<void()> then) {
    if (writing_ && writing_->job && writing_->path == path) {
        writing_->job->cancel();
    }
    const auto worked = std::make_shared<std::promise<bool>>();
    std::future<bool> outcome = worked->get_future();
    const QString name = io::toQString(path.filename());
    kit::Job* job = kit::Job::run(
        this,
        [path, worked, disk = disk_, match = conductor_.match()](const kit::Job::Control& control) {
            Result<> written = io::saveBytes(match)
                                   .map_error(std::bind_front(io::cannotWrite, path))
                                   .and_then([&](const std::string& bytes) {
                                       const std::scoped_lock lock(*disk);
                                       return control.stop().stop_requested()
                                                  ? Result<>()
                                                  : io::writeFile(path, bytes);
                                   });
            worked->set_value(written.has_value());
            return written;
        },
        [this, path, name, changes = changes_, then = std::move(then)](const Result<>& written) {
            if (writing_ && writing_->path == path) {
                writing_.reset();
            }
            if (!written) {
                kit::showError(screen_, tr("The game was not saved"), kit::text(written.error()));
                return;
            }
            file_ = path;
            saved_ = changes;
            kit::toast(screen_, tr("Saved as %1").arg(name));
            if (then) {
                then();
            }
        });
    job->showProgress(screen_, tr("Saving %1…").arg(name));
    connect(job, &kit::Job::cancelled, this, [this] { writing_.reset(); });
    writing_ = {job, path, outcome.share(), changes_};
}

bool Saver::finishWriting() {
    using namespace std::chrono_literals;
    if (!writing_) {
        return true;
    }
    if (writing_->worked.wait_for(300ms) != std::future_status::ready || !writing_->worked.get()) {
        return false;
    }
    saved_ = writing_->changes;
    return true;
}

bool Saver::wouldLose() {
    const ai::Match& match = conductor_.match();
    return changes_ != saved_ && !match.state().outcome() && !peopleIn(match).empty() &&
           !(autosave_ && autosave_->flush());
}

} // namespace hexmarch::battle
