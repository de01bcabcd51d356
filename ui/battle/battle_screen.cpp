#include "ui/battle/battle_screen.hpp"

#include "ui/audio/audio.hpp"
#include "ui/battle/commands.hpp"
#include "ui/battle/dispatcher.hpp"
#include "ui/battle/orders/commander.hpp"
#include "ui/battle/panels/banner.hpp"
#include "ui/battle/panels/dashboard.hpp"
#include "ui/battle/panels/message_card.hpp"
#include "ui/battle/saver.hpp"
#include "ui/battle/show/board_stage.hpp"
#include "ui/battle/show/bookmarks.hpp"
#include "ui/battle/show/herald.hpp"
#include "ui/battle/show/landmarks.hpp"
#include "ui/battle/usher.hpp"
#include "ui/board/board_view.hpp"

#include <QAction>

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
    Dashboard dashboard{screen, *board, conductor, commander, commands};
    MessageCard* messages = new MessageCard(board);
    Herald herald{conductor, commander, *new Banner(board), *messages};
    Dispatcher dispatcher{commands,
                          {screen, *board, stage, conductor, commander, usher, saver, *messages}};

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
    connect(&commander, &Commander::clicked, &screen, &BattleScreen::hexClicked);
    connect(&commander, &Commander::selected, &screen, &BattleScreen::unitSelected);
    connect(board, &board::BoardView::hovered, this,
            [this](std::optional<Hex> at) { emit screen.hexHovered(at); });
    wireWatching();
    wireRefreshing();
}

void BattleScreen::Parts::wireWatching() {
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
    connect(commands.danger, &QAction::triggered, this, &Parts::refreshMarks);
    connect(&usher, &Usher::coverChanged, this, [this] {
        conductor.setResting(!screen.isVisible() || usher.holdsPlay());
        refresh();
        screen.setFocusProxy(usher.cover() ? usher.cover() : board);
        screen.setFocus();
    });
}

void BattleScreen::Parts::refresh() {
    dispatcher.refresh();
    dashboard.refresh();
    if (!conductor.isPerforming() || commander.looksAway()) {
        refreshMarks();
    }
    // Each person at a hot seat starts from their own ground, not from where the last one looked.
    if (const auto seat = conductor.seat(); framed && seat && seat != framed) {
        framed = seat;
        board->ensureVisible(homeOf(conductor.view()));
        dashboard.startOn(homeOf(conductor.view()));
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
    setFocusProxy(parts_->board);
    parts_->refresh();
    parts_->dashboard.startOn(homeOf(conductor().view()));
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
    parts_->dashboard.setDetourCaption(caption);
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
    parts_->dashboard.setWatchBarShown(shown);
}

void BattleScreen::addSideAction(QAction* action) {
    parts_->dashboard.addSideAction(action);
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
