#include "ui/arcade/robots/robots_screen.hpp"

#include "ui/arcade/common/banner.hpp"
#include "ui/arcade/common/readouts.hpp"
#include "ui/arcade/common/score_sheet.hpp"
#include "ui/arcade/robots/controls.hpp"
#include "ui/arcade/robots/field_view.hpp"
#include "ui/arcade/robots/side_panel.hpp"
#include "ui/audio/audio.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QAction>
#include <QKeyEvent>
#include <QMenu>
#include <QRandomGenerator>
#include <QTreeWidget>

namespace hexmarch::arcade::robots {
namespace {

constexpr int betweenLevelsMilliseconds = 1400;
constexpr int autopilotMoveMilliseconds = 130;

/// The score to beat under the same rules.
int bestOf(const Session& session) {
    const QString table = session.highScore().table;
    const auto scores = highScores(table).value_or(std::vector<HighScore>());
    const auto best = std::ranges::find(scores, table, &HighScore::table);
    return best == scores.end() ? 0 : best->points;
}

} // namespace

RobotsScreen::RobotsScreen()
    : ModeScreen("robots", tr("Robots")), view_(new FieldView), panel_(new SidePanel),
      banner_(new Banner(view_)) {
    setCentralWidget(withSidePanel(view_, panel_, 226));
    setFocusProxy(view_);
    addCommands();
    addOptions();
    addCandidateTable();

    connect(view_, &FieldView::stepClicked, this, [this](Cell step) { command({.step = step}); });
    connect(view_, &FieldView::teleportClicked, this,
            [this] { command({Action::Kind::Teleport}); });
    connect(view_, &FieldView::crashed, this, [] { audio::play("robots_crash"); });
    connect(view_, &FieldView::settled, this, &RobotsScreen::announceResult);
    connect(panel_, &SidePanel::chosen, this, &RobotsScreen::command);
    connect(panel_, &SidePanel::quitChosen, this, &Screen::leave);
    connect(&adviser_, &Adviser::advised, this, &RobotsScreen::takeAdvice);
    connect(this, &ModeScreen::debuggingChanged, this, &RobotsScreen::seekAdvice);
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this,
            [this] { session_.game.field.cleared() ? nextLevel() : seekAdvice(); });

    if (const auto saved = keepsake_.load(parseSession)) {
        resume(*saved);
    } else {
        startGame();
    }
}

void RobotsScreen::addCommands() {
    addCommand(newGameKey, "restart", [this] { askForNewGame(); });
    addCommand(highScoresKey, "trophy", [this] { showScores(); });
    addGap();
    addCommand(hintKey, "hint", [this] {
        hintWanted_ = true;
        seekAdvice();
    });
    autopilot_ = addCommand(autopilotKey, "robot", [this] {
        if (session_.game.over()) {
            startGame();
        }
        seekAdvice();
    });
    autopilot_->setCheckable(true);
    addCommand(quitKey, {}, [this] { leave(); });
}

void RobotsScreen::addOptions() {
    guard_ = addOption("guard", tr("Refuse a fatal step while there is a safe one"), true);
    safeCells_ = addOption("safeCells", tr("Show safe cells"), true);
    glyphs_ = addOption("glyphs", tr("Glyphs instead of pictures"), false);
    optionsMenu()->addSeparator();
    bsdRules_ = addOption("bsd", tr("BSD rules instead of classic"), false);
    variants_ = {addOption("fastRobots", tr("Fast robots"), false),
                 addOption("pushableScrap", tr("Pushable scrap"), false),
                 addOption("safeTeleports", tr("Safe teleports"), false)};
    const auto followSkin = [this] {
        view_->setSkin(glyphs_->isChecked(), safeCells_->isChecked());
    };
    followSkin();
    connect(this, &ModeScreen::optionsChanged, this, followSkin);
    for (QAction* rule : {bsdRules_, variants_[0], variants_[1], variants_[2]}) {
        connect(rule, &QAction::toggled, this, &RobotsScreen::followRules);
    }
}

void RobotsScreen::addCandidateTable() {
    candidates_ =
        makeTable(tr("The autopilot's candidates"), {tr("Move"), tr("Cost"), tr("= Teleport risk"),
                                                     tr("+ Risk after it"), tr("Best line found")});
    candidates_->setToolTip(tr("The cost estimates the chance of being caught in this level. The "
                               "lowest is played. Click a move to see its line on the field."));
    connect(candidates_, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        const int row = candidates_->indexOfTopLevelItem(item);
        if (row < std::ssize(adviser_.candidates())) {
            view_->setRoute(adviser_.candidates()[row].route.steps);
        }
    });
    setDebugPanel(candidates_, Qt::BottomDockWidgetArea);
}

kit::Help RobotsScreen::help() const {
    return {tr("Robots"),
            tr("After each move of yours, every robot steps toward you. Robots that run into each "
               "other or into scrap become scrap. Wreck them all to clear the level; if one "
               "reaches you, the game is over.\n\n"
               "Step with the keys or the number pad, or click in a direction. Click yourself to "
               "wait, and right-click to teleport. Shift with a direction runs for as long as it "
               "is safe. A **teleport** may land you beside a robot, and **waiting to the end** "
               "does not stop for danger.\n\n"
               "A robot is worth 10 points. The **classic** rules add 100 times the level for a "
               "clear. The **BSD** rules have at most 40 robots, and pay 11 for each one during a "
               "wait to the end that you survive. The options also offer **fast robots**, which "
               "step twice, **pushable scrap**, and a **safe teleport** for each level.\n\n"
               "A game in which you use a hint, the autopilot or the debug panel goes in a "
               "high-score table of its own. The game is saved as you play."),
            {"robots", "arcade"}};
}

Rules RobotsScreen::chosenRules() const {
    Rules rules = bsdRules_->isChecked() ? bsd : classic;
    rules.variants = {variants_[0]->isChecked(), variants_[1]->isChecked(),
                      variants_[2]->isChecked()};
    return rules;
}

void RobotsScreen::followRules() {
    if (!session_.begun || session_.game.over()) {
        startGame();
    } else if (chosenRules() != session_.game.rules) {
        say(tr("The new rules will apply from the next game."));
    }
}

void RobotsScreen::askForNewGame() {
    if (session_.game.score > 0 && !session_.game.over()) {
        autopilot_->setChecked(false);
        if (kit::ask(this, tr("Give up this game?"), tr("Its score still counts."),
                     {tr("New game"), tr("Keep playing")}) != 0) {
            return;
        }
        ScoreSheet::enter(this, session_.highScore());
    }
    startGame();
}

void RobotsScreen::startGame() {
    resume(Session::start(chosenRules(), QRandomGenerator::global()->generate64()));
}

void RobotsScreen::resume(const Session& session) {
    session_ = session;
    if (session_.game.field.cleared()) {
        session_.game.nextLevel();
    }
    awaitingFreshKey_ = true;
    pause_.stop();
    banner_->hide();
    best_ = bestOf(session_);
    view_->present(session_.game.field);
    changed();
}

void RobotsScreen::nextLevel() {
    resume(session_);
}

void RobotsScreen::command(Action action) {
    autopilot_->setChecked(false);
    if (session_.game.field.cleared()) {
        // The player has not seen the next level, so the key only brings it on.
        nextLevel();
    } else if (!session_.game.over()) {
        act(action);
    }
}

void RobotsScreen::act(Action action) {
    Game& game = session_.game;
    auto beats = game.act(action, guard_->isChecked() ? Guard::On : Guard::Off);
    if (!beats) {
        audio::play("refuse");
        say(kit::text(explain(beats.error())), kit::Role::Bad);
        return;
    }
    audio::play(beats->front().teleported ? "robots_teleport" : "robots_step");
    session_.begun = true;
    if (game.over()) {
        placeWords_ = ScoreSheet::enter(this, session_.highScore());
    }
    if (autopilot_->isChecked()) {
        pause_.start(kit::settings().duration(autopilotMoveMilliseconds));
    }
    view_->present(game.field, std::move(*beats));
    changed();
}

void RobotsScreen::changed() {
    const Game& game = session_.game;
    if (game.over() || !session_.begun) {
        keepsake_.discard();
    } else {
        keepsake_.keep(toText(session_));
    }
    panel_->display(session_, best_);
    const bool trapped = !game.over() && !game.field.anySafeStep();
    trapped ? say(tr("No step is safe. Teleport!"), kit::Role::Bad) : say({});
    hintWanted_ = false;
    adviser_.forget();
    seekAdvice();
}

void RobotsScreen::announceResult() {
    const Game& game = session_.game;
    // The card keeps clear of the player, so that he can see how it ended.
    const double height = 2 * game.field.player.y < game.field.height ? 0.72 : 0.28;
    if (game.over()) {
        autopilot_->setChecked(false);
        audio::play("robots_caught");
        const QString tally =
            tr("%1 points, on level %2.").arg(kit::number(game.score), kit::number(game.level));
        banner_->announce(tr("Caught!"), (tally + '\n' + placeWords_).trimmed(),
                          {{tr("Play again"), [this] { startGame(); }},
                           {highScoresKey.title(), [this] { showScores(); }}},
                          height);
    } else if (game.field.cleared()) {
        audio::play("robots_clear");
        banner_->announce(tr("Level %1 cleared").arg(game.level),
                          tr("%1 points so far.").arg(kit::number(game.score)),
                          {{tr("Next level"), [this] { nextLevel(); }}}, height);
        pause_.start(betweenLevelsMilliseconds);
    }
}

void RobotsScreen::showScores() {
    ScoreSheet{"robots", tr("Score"), tr("Level"), titleOfTable}.show(this, session_.highScore());
}

void RobotsScreen::seekAdvice() {
    const Game& game = session_.game;
    if (game.over() || game.field.cleared()) {
        setRows(candidates_, {});
    } else if (hintWanted_ || autopilot_->isChecked() || debugging()) {
        adviser_.consider(game);
    } else {
        view_->setRoute({});
    }
}

void RobotsScreen::takeAdvice() {
    const Candidate best = adviser_.candidates().front();
    if (!std::exchange(session_.helped, true)) {
        best_ = bestOf(session_);
        panel_->display(session_, best_);
        keepsake_.keep(toText(session_));
    }
    QList<QStringList> rows;
    for (const Candidate& candidate : adviser_.candidates()) {
        const Outlook& outlook = candidate.route.outlook;
        rows.push_back({titleOf(candidate.action), Adviser::percent(outlook.cost()),
                        Adviser::percent(outlook.risk), Adviser::percent(outlook.burden),
                        Adviser::prospectOf(candidate)});
    }
    setRows(candidates_, rows);
    candidates_->setCurrentItem(candidates_->topLevelItem(0));
    view_->setRoute(best.route.steps);
    if (hintWanted_) {
        say(tr("Hint: %1. %2").arg(titleOf(best.action), Adviser::prospectOf(best)),
            kit::Role::Good);
    }
    if (autopilot_->isChecked() && !pause_.isActive()) {
        act(best.action);
    }
}

void RobotsScreen::keyPressEvent(QKeyEvent* event) {
    const auto action = actionFor(*event);
    if (!action) {
        ModeScreen::keyPressEvent(event);
        return;
    }
    // Holding a key may walk or wait, but it never gambles.
    const bool mayRepeat = action->kind == Action::Kind::Step && !awaitingFreshKey_ &&
                           !session_.game.field.cleared() && session_.game.field.safe(action->step);
    if (!event->isAutoRepeat() || mayRepeat) {
        awaitingFreshKey_ = false;
        command(*action);
    }
}

void RobotsScreen::hideEvent(QHideEvent* event) {
    autopilot_->setChecked(false);
    ModeScreen::hideEvent(event);
}

} // namespace hexmarch::arcade::robots
