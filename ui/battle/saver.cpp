#include "ui/battle/saver.hpp"

#include "core/io/autosave.hpp"
#include "core/io/save_file.hpp"
#include "ui/battle/conductor.hpp"
#include "ui/battle/people.hpp"
#include "ui/kit/job.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QFileDialog>

namespace hexmarch::battle {

Saver::Saver(const Conductor& conductor, QWidget* screen, bool autosave, Path file)
    : conductor_(conductor), screen_(screen), wantsAutosave_(autosave), file_(std::move(file)) {
    // An autosave is replaced in time, so it is no place for a game that the player wants to keep.
    if (file_.parent_path() == io::autosaveFolder()) {
        file_.clear();
    }
    connect(&conductor, &Conductor::matchChanged, this, [this] {
        ++changes_;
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
                             .arg(kit::content(match.game().field().map().name))
                             .arg(match.state().day());
    QFileDialog dialog(screen_, tr("Save the game"),
                       io::toQString(file_.empty() ? io::savesFolder() : file_.parent_path()),
                       tr("Saved games (*.hexsave)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("hexsave");
    dialog.selectFile(QString::fromStdString(io::safeFileName(name.toStdString())) + ".hexsave");
    return dialog.exec() == QDialog::Accepted ? io::toPath(dialog.selectedFiles().front()) : Path();
}

void Saver::write(const Path& path, std::function<void(bool)> done) {
    kit::Job::run(
        this,
        [path, match = conductor_.match()](const kit::Job::Control&) {
            return io::writeSave(path, match);
        },
        [this, path, changes = changes_, done = std::move(done)](const Result<>& written) {
            if (written) {
                file_ = path;
                saved_ = changes;
                kit::toast(screen_, tr("Saved as %1").arg(io::toQString(path.filename())));
            } else {
                kit::showError(screen_, tr("The game was not saved"), kit::text(written.error()));
            }
            if (done) {
                done(written.has_value());
            }
        });
}

bool Saver::wouldLose() {
    const ai::Match& match = conductor_.match();
    return conductor_.mode() == Mode::Live && changes_ != saved_ && !match.state().outcome() &&
           !peopleIn(match).empty() && !(autosave_ && autosave_->flush());
}

} // namespace hexmarch::battle
