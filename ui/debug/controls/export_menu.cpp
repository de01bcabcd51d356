#include "core/io/map_file.hpp"
#include "core/io/trace.hpp"
#include "core/mapping/position.hpp"
#include "ui/battle/battle_screen.hpp"
#include "ui/board/board_view.hpp"
#include "ui/debug/controls/file_prompts.hpp"
#include "ui/debug/controls/menus.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/kit/job.hpp"

#include <QBuffer>
#include <nlohmann/json.hpp>

namespace hexmarch::debug {

namespace {

/// Asks for a file, and writes it on another thread. `write` owns what it reads, so the file holds
/// what was shown when it was asked for, even if the game has gone on.
void exportTo(QWidget* screen, const FileType& type, const QString& stem,
              const std::function<Result<>(const io::Path&, const std::stop_token&)>& write) {
    askWhereToSave(screen, type, stem, [screen, write](const io::Path& path) {
        kit::Job::run(
            screen,
            [write, path](const kit::Job::Control& control) { return write(path, control.stop()); },
            [screen, path](const Result<>& written) { reportSaved(screen, path, written); })
            ->showProgress(screen, ExportMenu::tr("Exporting…"));
    });
}

Result<> writeJson(const io::Path& path, const io::Json& json, const std::stop_token& stop) {
    const std::string text = io::jsonText(json) + '\n';
    return stop.stop_requested() ? Result<>() : io::writeFile(path, text);
}

} // namespace

ExportMenu::ExportMenu(Inspector& inspector, QWidget* parent)
    : QMenu(tr("Export"), parent), inspector_(inspector) {
    setObjectName("exportMenu");
    QAction* decision = addAction(tr("This decision as JSON…"), this, &ExportMenu::exportDecision);
    addAction(tr("The whole trace as JSON…"), this, &ExportMenu::exportTrace);
    addAction(tr("This position as a map…"), this, &ExportMenu::exportPosition);
    addAction(tr("The board as a picture…"), this, &ExportMenu::exportPicture);
    connect(this, &QMenu::aboutToShow, this,
            [this, decision] { decision->setEnabled(inspector_.subject() != nullptr); });
}

QString ExportMenu::stem() const {
    const rules::State& shown = inspector_.screen().shownView().known();
    return tr("%1, day %2")
        .arg(QString::fromStdString(shown.field().map().name), QString::number(shown.day()));
}

void ExportMenu::exportDecision() {
    if (!inspector_.subject()) {
        return;
    }
    exportTo(&inspector_.screen(), {"JSON", "json"}, stem(),
             [subject = *inspector_.subject(),
              study = inspector_.study()](const io::Path& path, const std::stop_token& stop) {
                 return writeJson(path,
                                  io::traceJson(subject.view(),
                                                study ? study->decision : subject.decision,
                                                study ? &study->insight : nullptr),
                                  stop);
             });
}

void ExportMenu::exportTrace() {
    const io::TraceOptions options{.to = inspector_.horizon(),
                                   .viewer = inspector_.conductor().viewer()};
    exportTo(&inspector_.screen(), {"JSON", "json"},
             QString::fromStdString(inspector_.match().game().field().map().name),
             [match = inspector_.snapshot(*options.to), options](const io::Path& path,
                                                                 const std::stop_token& stop) {
                 return writeJson(path, io::traceJson(*match, options), stop);
             });
}

void ExportMenu::exportPosition() {
    exportTo(&inspector_.screen(), {tr("Map"), "hexmap"}, stem(),
             [map = mapping::mapOf(inspector_.screen().shownView().known())](
                 const io::Path& path, const std::stop_token&) { return io::writeMap(path, map); });
}

void ExportMenu::exportPicture() {
    exportTo(&inspector_.screen(), {"PNG", "png"}, stem(),
             [picture = inspector_.screen().board().picture()](const io::Path& path,
                                                               const std::stop_token&) {
                 QBuffer bytes;
                 if (!picture.save(&bytes, "PNG")) {
                     return Result<>(failure(phrase("The picture could not be encoded.")));
                 }
                 return io::writeFile(path, bytes.data().toStdString());
             });
}

} // namespace hexmarch::debug
