#include "ui/battle/battle_screen.hpp"

#include "ui/audio/audio.hpp"
#include "ui/battle/commands.hpp"
#include "ui/battle/orders/commander.hpp"
#include "ui/battle/panels/army_list.hpp"
#include "ui/battle/panels/banner.hpp"
#include "ui/battle/panels/log_list.hpp"
#include "ui/battle/panels/message_card.hpp"
#include "ui/battle/panels/side_bar.hpp"
#include "ui/battle/panels/timeline.hpp"
#include "ui/battle/panels/top_bar.hpp"
#include "ui/battle/saver.hpp"
#include "ui/battle/sheets/encyclopedia.hpp"
#include "ui/battle/show/board_stage.hpp"
#include "ui/battle/show/bookmarks.hpp"
#include "ui/battle/show/herald.hpp"
#include "ui/battle/show/landmarks.hpp"
#include "ui/battle/usher.hpp"
#include "ui/board/board_view.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"

#include <QAction>
#include <QDockWidget>
#include <QGridLayout>

namespace hexmarch::battle {
namespace {

/// Where a side's game begins: its HQ, else a unit, else any property of its own.
Hex homeOf(const rules::PlayerView& view) {
    const rules::State& known = view.known();
    Hex home{view.field().shape().width() / 2, view.field().shape().height() / 2};
    for (const rules::Property& site : known.properties()) {
        if (site.owner == view.player()) {
            home = site.at;
            if (site.kind == rules::Terrain::Hq) {
                return home;
            }
        }
    }
    const auto unit = std::ranges::find(known.units(), view.player(), &rules::Unit::owner);
    return unit != known.units().end() ? unit->at : home;
}

} // namespace

/// The screen's parts, and the wiring between them. As the context of every connection, it takes
/// them all with it when it goes.
struct BattleScreen::Parts : QObject {
    Parts(BattleScreen& owner, ai::Match match, const Options& options);

    void layOut();
    QDockWidget* addDock(QWidget* content, QAction* toggle);
    void wireOrders();
    void wireWatching();
    void wireRefreshing();
    void refresh();
    void refreshMarks();
    void lookAt(std::optional<rules::PlayerView> view);

    BattleScreen& screen;
    board::BoardView* board = new board::BoardView;
    Commands commands{&screen, board};
    BoardStage stage{*board};
    Conductor conductor;
    Commander commander{conductor, *board};
    Landmarks landmarks{*board};
    Bookmarks bookmarks{conductor, *board};
    Saver saver;
    Usher usher{screen, conductor, saver, {commands.save, commands.saveAs}};
    TopBar* topBar = new TopBar(commands);
    SideBar* sideBar = new SideBar(conductor, commander, *board, commands);
    Timeline* timeline = new Timeline(conductor, commands);
    ArmyList* army = new ArmyList(commander);
    MessageCard* messages = new MessageCard(board);
    Herald herald{conductor, commander, *new Banner(board), *messages};

    QIcon playIcon = kit::icon("play");
    QIcon pauseIcon = kit::icon("pause");
    /// Whose home the camera was last taken to; nobody's before the screen is first shown.
    std::optional<rules::PlayerId> framed;
};

BattleScreen::Parts::Parts(BattleScreen& owner, ai::Match match, const Options& options)
    : screen(owner), conductor(std::move(match), options.mode, stage),
      saver(conductor, &owner, options.autosave, options.file) {
    for (rules::PlayerId player = 0; options.trustBots && player < rules::maxPlayers; ++player) {
        conductor.allowProgram(player);
    }
    board->setTool(&commander);
    layOut();
    wireOrders();
    wireWatching();
    wireRefreshing();
}

void BattleScreen::Parts::layOut() {
    auto* centre = new QWidget;
    auto* grid = new QGridLayout(centre);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    grid->addWidget(board, 0, 0);
    grid->addWidget(timeline, 1, 0);
    grid->addWidget(sideBar, 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(0, 1);
    screen.setCentralWidget(centre);
    screen.setMenuWidget(topBar);
    screen.setContextMenuPolicy(Qt::PreventContextMenu);

    auto* log = new LogList(conductor);
    log->setMinimumSize(kit::scaled(260), kit::scaled(200));
    screen.resizeDocks({addDock(army, commands.army), addDock(log, commands.log)},
                       {kit::scaled(400), kit::scaled(300)}, Qt::Horizontal);
    connect(army, &ArmyList::picked, board, qOverload<>(&QWidget::setFocus));
    connect(log, &LogList::pointed, board, &board::BoardView::setCursorHex);

    connect(sideBar, &SideBar::presentRequested, &screen, &BattleScreen::showPresent);
}

QDockWidget* BattleScreen::Parts::addDock(QWidget* content, QAction* toggle) {
    auto* dock = new QDockWidget(toggle->text());
    dock->setObjectName(toggle->objectName());
    // A floating dock would stay in sight over the hand-over sheet.
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    screen.addDockWidget(Qt::LeftDockWidgetArea, dock);
    dock->hide();
    connect(toggle, &QAction::triggered, this, [=, this](bool wanted) {
        dock->setVisible(wanted);
        (wanted && content == army ? content : board)->setFocus();
    });
    connect(dock->toggleViewAction(), &QAction::toggled, toggle, &QAction::setChecked);
    return dock;
}

void BattleScreen::Parts::wireOrders() {
    const auto on = [this](QAction* action, auto act) {
        connect(action, &QAction::triggered, this, act);
    };
    for (int direction = 0; direction < 6; ++direction) {
        on(commands.cursor[direction], [this, direction] { board->moveCursor(direction); });
    }
    on(commands.act, [this] {
        if (!messages->dismiss()) {
            board->actAtCursor();
        }
    });
    on(commands.back, [this] {
        if (commander.stepBack() || messages->dismiss()) {
            return;
        }
        commander.looksAway() ? screen.showPresent() : usher.showMenu();
    });
    on(commands.nextUnit, [this] { commander.pickNext(1); });
    on(commands.previousUnit, [this] { commander.pickNext(-1); });
    on(commands.hold, [this] { commander.hold(); });
    on(commands.undo, [this] {
        const Hex at = conductor.match().game().history().back().order.to;
        conductor.undo();
        board->ensureVisible(at);
        audio::play("undo");
    });
    on(commands.endTurn, [this] { usher.endTurn(); });
    on(commands.menu, [this] { usher.showMenu(); });
    on(commands.result, [this] { usher.showResult(); });
    on(commands.save, [this] { saver.save(); });
    on(commands.saveAs, [this] { saver.saveAs(); });
    on(commands.danger, [this] { refreshMarks(); });
    on(commands.encyclopedia, [this] {
        const rules::PlayerView& view = commander.view();
        const std::optional<Hex> at = board->cursorHex();
        const rules::Unit* unit =
            commander.subject() || !at ? commander.subject() : view.known().unitAt(*at);
        auto* book = new Encyclopedia(view.field(), view.player(), unit ? unit->type : 0, &screen);
        book->setAttribute(Qt::WA_DeleteOnClose);
        book->open();
    });
    connect(&usher, &Usher::wentBack, this, [this] { commander.pickNext(1); });
    connect(&commander, &Commander::clicked, &screen, &BattleScreen::hexClicked);
    connect(&commander, &Commander::selected, &screen, &BattleScreen::unitSelected);
    connect(board, &board::BoardView::hovered, this, [this](std::optional<Hex> at) {
        if (board->tool() != &commander) {
            sideBar->refreshCards();
        }
        emit screen.hexHovered(at);
    });
    connect(topBar, &TopBar::helpRequested, &screen, &kit::Screen::helpRequested);
}

void BattleScreen::Parts::wireWatching() {
    connect(commands.play, &QAction::triggered, this, [this] {
        if (!conductor.isPaused()) {
            conductor.pause();
            return;
        }
        if (conductor.index() == conductor.match().game().orderCount()) {
            conductor.seek(0);
        }
        conductor.resume();
    });
    connect(commands.skip, &QAction::triggered, &conductor, &Conductor::skip);
    connect(commands.fast, &QAction::toggled, this, [this](bool fast) { stage.setFast(fast); });
    // Whatever moves the game on brings the board back to it.
    connect(&conductor, &Conductor::indexChanged, this, [this] {
        if (commander.looksAway()) {
            lookAt(std::nullopt);
            emit screen.presentShown();
        }
    });
    connect(&conductor, &Conductor::pausedChanged, this, [this](bool paused) {
        if (!paused) {
            screen.showPresent();
        }
    });
    connect(&conductor, &Conductor::modeChanged, this, [this] {
        audio::playTune(screen.tune().toStdString());
        board->setFocus();
    });
}

void BattleScreen::Parts::wireRefreshing() {
    connect(&conductor, &Conductor::statusChanged, this, &Parts::refresh);
    connect(&conductor, &Conductor::indexChanged, this, &Parts::refresh);
    connect(&conductor, &Conductor::pausedChanged, this, &Parts::refresh);
    connect(&commander, &Commander::changed, sideBar, &SideBar::refreshCards);
    connect(&commander, &Commander::handChanged, sideBar, &SideBar::refreshStatus);
    connect(&usher, &Usher::coverChanged, this, [this] {
        conductor.setResting(!screen.isVisible() || usher.holdsPlay());
        refresh();
        screen.setFocusProxy(usher.cover() ? usher.cover() : board);
        screen.setFocus();
    });
}

void BattleScreen::Parts::refresh() {
    const bool open = !usher.cover();
    const bool over = conductor.match().state().outcome().has_value();
    const bool mine = open && commander.commands();
    for (QAction* action :
         {commands.nextUnit, commands.previousUnit, commands.hold, commands.endTurn}) {
        action->setEnabled(mine);
    }
    for (QAction* action : {commands.army, commands.log, commands.encyclopedia, commands.danger}) {
        action->setEnabled(open);
    }
    commands.undo->setEnabled(mine && conductor.canUndo());
    const bool watching = open && !conductor.awaitsOrder() &&
                          (conductor.mode() == Mode::Replay || !over || conductor.isPerforming());
    commands.play->setEnabled(watching);
    commands.skip->setEnabled(watching);
    commands.play->setIcon(conductor.isPaused() ? playIcon : pauseIcon);
    commands.result->setEnabled(open && over);

    topBar->present(commander.view());
    sideBar->refreshSides();
    sideBar->refreshStatus();
    timeline->refresh();
    if (!conductor.isPerforming() || commander.looksAway()) {
        army->refresh();
        refreshMarks();
    }
    // Each person at a hot seat starts from their own ground, not from where the last one looked.
    if (const auto seat = conductor.seat(); framed && seat && seat != framed) {
        framed = seat;
        board->ensureVisible(homeOf(conductor.view()));
        sideBar->startOn(homeOf(conductor.view()));
    }
    bookmarks.goBack();
}

void BattleScreen::Parts::refreshMarks() {
    if (commander.looksAway()) {
        landmarks.clear();
    } else {
        landmarks.show(conductor.view(),
                       conductor.awaitsOrder() ? conductor.match().destinations()
                                               : std::map<rules::UnitId, Hex>(),
                       commands.danger->isChecked());
    }
}

void BattleScreen::Parts::lookAt(std::optional<rules::PlayerView> view) {

    commander.lookAt(std::move(view));
    refresh();
}

BattleScreen::BattleScreen(ai::Match match, const Options& options, QWidget* parent)
    : Screen("battle", parent), parts_(std::make_unique<Parts>(*this, std::move(match), options)) {
    setWindowTitle(kit::content(this->match().game().field().map().name));
    setFocusProxy(parts_->board);
    parts_->refresh();
    parts_->sideBar->startOn(homeOf(conductor().view()));
    parts_->usher.coverIfAwaited();
}

BattleScreen::~BattleScreen() {
    emit closing();
    parts_->board->setTool(nullptr);
}

Conductor& BattleScreen::conductor() const {
    return parts_->conductor;
}

board::BoardView& BattleScreen::board() const {
    return *parts_->board;
}

void BattleScreen::showPosition(rules::PlayerView view, const QString& caption) {
    conductor().pause();
    conductor().settle();
    parts_->stage.show(view);
    parts_->sideBar->setDetourCaption(caption);
    parts_->lookAt(std::move(view));
}

void BattleScreen::showPresent() {
    if (!showsPresent()) {
        parts_->stage.show(conductor().view());
        parts_->lookAt(std::nullopt);
        emit presentShown();
    }
}

bool BattleScreen::showsPresent() const {
    return !parts_->commander.looksAway();
}

const rules::PlayerView& BattleScreen::shownView() const {
    return parts_->commander.view();
}

std::optional<rules::UnitId> BattleScreen::selectedUnit() const {
    const Selection* hand = parts_->commander.selection();
    return hand ? std::optional(hand->unit().id) : std::nullopt;
}

void BattleScreen::restoreTool() {
    board().setTool(&parts_->commander);
}

void BattleScreen::pointAt(std::optional<Hex> hex, const QString& message) {
    parts_->messages->setLesson({{.words = message, .at = hex}});
}

void BattleScreen::stopPointing() {
    parts_->messages->setLesson(std::nullopt);
}

void BattleScreen::setWatchBarShown(bool shown) {
    parts_->timeline->setWanted(shown);
}

void BattleScreen::addSideAction(QAction* action) {
    parts_->sideBar->addButton(action);
}

void BattleScreen::addResultAction(QAction* action) {
    parts_->usher.addResultAction(action);
}

void BattleScreen::setResultNote(const QString& note) {
    parts_->usher.setResultNote(note);
}

kit::Help BattleScreen::help() const {
    const QStringList parts{
        tr("Capture towns for income, build an army with it, and take the enemy's HQ. This map's "
           "own objective is in the top bar."),
        tr("**Move.** Click a unit, then where it goes. The route follows the mouse. A right click "
           "steps back. Click a hex out of reach to march there over several turns."),
        tr("**Attack.** With a unit in hand, click an enemy. It attacks from the hex that the "
           "mouse came from, or else from the best one. There are no dice: the forecast is what "
           "happens. Artillery, rockets and battleships move or fire."),
        tr("**Capture.** Move a foot unit on to a property. It adds its health each turn, so a "
           "healthy one takes two turns: click it twice on the second."),
        tr("**Build.** Click a vacant factory, airfield or port of your own."),
        tr("**Carry.** Move a unit on to a transport to board it. The transport offers to unload "
           "wherever it stops."),
        tr("**Look.** Click an enemy to see where it can strike, or turn on the danger overlay for "
           "all of them. Stepping beside an enemy ends a move. The wheel zooms, and a drag pans."),
        tr("The game is saved after every order. Undo goes back as far as the start of the turn, "
           "or to the last order that revealed something in the fog.")};
    return {tr("Battle"), parts.join("\n\n"), {"battle", "debug", "board"}};
}

QString BattleScreen::tune() const {
    return match().game().field().fingerprint() % 2 == 0 ? "battle" : "battle_2";
}

bool BattleScreen::mayLeave() {
    return parts_->usher.mayLeave();
}

void BattleScreen::showEvent(QShowEvent* event) {
    Screen::showEvent(event);
    if (!std::exchange(parts_->framed, parts_->framed.value_or(conductor().view().player()))) {
        board().fitOrCentreOn(homeOf(conductor().view()));
    }
    conductor().setResting(parts_->usher.holdsPlay());
}

void BattleScreen::hideEvent(QHideEvent* event) {
    Screen::hideEvent(event);
    conductor().setResting(true);
}

} // namespace hexmarch::battle
