#include "ui/editor/editor_screen.hpp"

#include "core/io/map_file.hpp"
#include "core/io/rules_file.hpp"
#include "ui/editor/canvas/canvas.hpp"
#include "ui/editor/canvas/toolbox.hpp"
#include "ui/editor/command_bar.hpp"
#include "ui/editor/desk.hpp"
#include "ui/editor/forms.hpp"
#include "ui/editor/panels/inspector.hpp"
#include "ui/editor/panels/palette.hpp"
#include "ui/editor/panels/status_line.hpp"
#include "ui/editor/trial/playtest_button.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/theme.hpp"

#include <QBoxLayout>
#include <QDockWidget>

namespace hexmarch::editor {
namespace {

QDockWidget* fixedDock(const QString& name, const QString& title, QWidget* content) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setTitleBarWidget(new QWidget);
    (new QHBoxLayout(dock->titleBarWidget()))->setContentsMargins({});
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    dock->setWidget(content);
    return dock;
}

} // namespace

EditorScreen::EditorScreen(QWidget* parent)
    : Screen("editor", parent), toolbox_(new Toolbox(this)),
      desk_(new Desk(io::standardRules(), *toolbox_)) {
    setCentralWidget(desk_);
    auto* palette = new Palette(io::standardRules(), *toolbox_);
    QWidget* scroller = scrolling(palette);
    scroller->setFixedWidth(std::max(kit::scaled(272), scroller->minimumWidth()));
    addDockWidget(Qt::LeftDockWidgetArea, fixedDock("palette", tr("Palette"), scroller));
    auto* inspector = new Inspector(*this);
    addDockWidget(Qt::RightDockWidgetArea, fixedDock("inspector", tr("Inspector"), inspector));
    auto* playtest = new PlaytestButton(*this, *desk_);
    auto* bar = new CommandBar(*this, *toolbox_, *palette, *inspector, playtest);
    addToolBar(bar);
    auto* status = new StatusLine(*toolbox_);
    setStatusBar(status);

    const auto turn = [=, this] {
        Canvas* canvas = &desk_->canvas();
        palette->setCanvas(canvas);
        inspector->setCanvas(canvas);
        bar->setCanvas(canvas);
        status->setCanvas(canvas);
        setFocusProxy(canvas);
        canvas->setFocus();
    };
    connect(desk_, &Desk::turned, this, turn);
    turn();
    connect(desk_, &Desk::saved, this, &EditorScreen::mapSaved);
    connect(playtest, &PlaytestButton::requested, this, &EditorScreen::playtestRequested);
    connect(playtest, &PlaytestButton::refused, inspector, &Inspector::showProblems);
    connect(inspector, &Inspector::replayRequested, this, &EditorScreen::replayRequested);
    connect(status, &StatusLine::problemsClicked, inspector, &Inspector::showProblems);
    connect(status, &StatusLine::verdictClicked, inspector, &Inspector::showFairness);
    setWindowTitle(tr("Map editor"));
}

EditorScreen::~EditorScreen() {
    // The tabs announce that they are closing, and use the toolbox to the last.
    desk_->disconnect(this);
    delete desk_;
}

bool EditorScreen::open(const QString& path) {
    if (io::kindOf(io::toPath(path)) == io::FileKind::Save) {
        return false;
    }
    desk_->open(path);
    return true;
}

void EditorScreen::openMap(rules::Map map) {
    desk_->add(std::move(map), false);
}

kit::Help EditorScreen::help() const {
    return {tr("Map editor"),
            tr("Choose a picture on the left and drag on the map. With a **symmetry** on, every "
               "stroke is copied for the other players.\n\n"
               "- A right click takes up what is under the mouse. Dragging with the right or "
               "middle button pans, and the wheel zooms.\n"
               "- Shift and a click carries on in a straight line from the last stroke.\n"
               "- **Select** drags units, buildings and boxes of land; hold Ctrl to copy. Select "
               "one unit to change its health, stance or cargo.\n"
               "- Flipping and turning act on the selection, or with none on the whole map.\n\n"
               "**Problems** and **Fairness** follow each edit. **Balance** has the computer play "
               "the map many times. **Playtest** starts a game at once, and brings you back here."),
            {"editor", "board"}};
}

bool EditorScreen::mayLeave() {
    return desk_->mayClose();
}

} // namespace hexmarch::editor
