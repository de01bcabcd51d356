#include "core/io/map_file.hpp"
#include "core/io/trace.hpp"
#include "core/mapping/position.hpp"
#include "ui/battle/battle_screen.hpp"
#include "ui/board/board_view.hpp"
#include "ui/debug/controls/menus.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/kit/files.hpp"

#include <nlohmann/json.hpp>

namespace hexmarch::debug {

namespace {

// Each export owns what it reads, so its file holds what was shown when it was asked for, even if
// the game has gone on.

Result<> writeUnlessStopped(const io::Path& path, const std::string& bytes,
                            const kit::Job::Control& job) {
    return job.stop().stop_requested() ? Result<>() : io::writeFile(path, bytes);
}

Result<> writeTrace(const io::Path& path, const ai::Match& match, io::TraceOptions options,
                    const kit::Job::Control& job) {
    options.decisions = [&](int index) {
        if (index % 1024 == 0) {
            job.report(index, *options.to);
        }
        // Once cancelled, the rest goes quickly without its reasons.
        return job.stop().stop_requested() ? nullptr : match.decisionAt(index);
    };
    return writeUnlessStopped(path, io::jsonText(io::traceJson(match, options)) + '\n', job);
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

std::string ExportMenu::stem() const {
    const rules::State& shown = inspector_.screen().shownView().known();
    return io::safeFileName(
        tr("%1, day %2")
            .arg(QString::fromStdString(shown.field().map().name), QString::number(shown.day()))
            .toStdString());
}

void ExportMenu::exportDecision() {
    if (!inspector_.subject()) {
        return;
    }
    kit::exportFile(&inspector_.screen(), {"JSON", stem(), "json"},
                    [subject = *inspector_.subject(), study = inspector_.study()](
                        const io::Path& path, const kit::Job::Control& job) {
                        const io::Json trace = io::traceJson(
                            subject.view(), study ? study->decision : subject.decision,
                            study ? &study->insight : nullptr);
                        return writeUnlessStopped(path, io::jsonText(trace) + '\n', job);
                    });
}

void ExportMenu::exportTrace() {
    const io::TraceOptions options{.to = inspector_.horizon(),
                                   .viewer = inspector_.conductor().viewer()};
    kit::exportFile(
        &inspector_.screen(),
        {"JSON", io::safeFileName(inspector_.match().game().field().map().name), "json"},
        [match = inspector_.match(), options](const io::Path& path, const kit::Job::Control& job) {
            return writeTrace(path, match, options, job);
        });
}

void ExportMenu::exportPosition() {
    kit::exportFile(
        &inspector_.screen(), {tr("Map"), stem(), "hexmap"},
        [map = mapping::mapOf(inspector_.screen().shownView().known())](
            const io::Path& path, const kit::Job::Control&) { return io::writeMap(path, map); });
}

void ExportMenu::exportPicture() {
    kit::exportFile(&inspector_.screen(), {"PNG", stem(), "png"},
                    [picture = inspector_.screen().board().picture()](
                        const io::Path& path, const kit::Job::Control& job) {
                        return kit::pngOf(picture).and_then([&](const std::string& png) {
                            return writeUnlessStopped(path, png, job);
                        });
                    });
}

} // namespace hexmarch::debug
