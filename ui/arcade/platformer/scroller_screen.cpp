#include "ui/arcade/platformer/scroller_screen.hpp"

#include "ui/arcade/common/banner.hpp"
#include "ui/arcade/common/readouts.hpp"
#include "ui/arcade/common/score_sheet.hpp"
#include "ui/arcade/platformer/run_view.hpp"
#include "ui/audio/audio.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>
#include <QUuid>

namespace hexmarch::arcade::platformer {
namespace {

const kit::Binding pauseKey{"side-scroller/pause", phrase("Fox Trot"), phrase("Pause or go on"),
                            "P; Pause"};
const kit::Binding frameKey{"side-scroller/frame", phrase("Fox Trot"),
                            phrase("One frame, in the debug panel"), "."};

QString cellText(Cell cell) {
    return QString::fromStdString(toText(cell));
}

} // namespace

ScrollerScreen::ScrollerScreen()
    : ModeScreen("side-scroller", tr("Fox Trot")), view_(new RunView), banner_(new Banner(view_)) {
    setCentralWidget(view_);
    setFocusProxy(view_);
    pause_ = addCommand(pauseKey, "play", [this] { view_->playing() ? pause() : play(); });
    addCommand(newGameKey, "restart", [this] { restart(); });
    addCommand(highScoresKey, "trophy", [this] { showScores(); });
    music_ = addOption("music", tr("Music"), true);
    wholeScale_ = addOption("wholeScale", tr("Whole-number scale"), true);
    setDebugPanel(makeInspector(), Qt::RightDockWidgetArea);

    connect(view_, &RunView::nudged, this, [this] {
        // With the debug panel open, keys are being held for the next frame.
        if (!debugging()) {
            play();
        }
    });
    connect(view_, &RunView::interrupted, this, &ScrollerScreen::pause);
    connect(view_, &RunView::ticked, this, &ScrollerScreen::inspect);
    connect(view_, &RunView::ended, this, &ScrollerScreen::finish);
    connect(view_, &RunView::curtainFell, this, &ScrollerScreen::announceResult);
    connect(this, &ModeScreen::optionsChanged, this, &ScrollerScreen::follow);
    connect(this, &ModeScreen::debuggingChanged, this, &ScrollerScreen::follow);
    restart();
}

QWidget* ScrollerScreen::makeInspector() {
    auto* panel = new QWidget;
    panel->setMinimumWidth(kit::scaled(290));
    // The action belongs to the panel, so its key works only while that shows.
    QAction* step = frameKey.action(panel, "step");
    connect(step, &QAction::triggered, this, &ScrollerScreen::stepOnce);
    auto* controls = new QHBoxLayout;
    controls->addWidget(kit::toolButton(pause_));
    controls->addWidget(kit::toolButton(step));
    controls->addWidget(
        kit::paragraph(tr("Hold the keys that you want, and step a frame at a time."),
                       kit::Role::Muted),
        1);
    figures_ = makeTable(tr("The hero"), {tr("The hero"), tr("Pixels and ticks")});
    patrols_ = makeTable(tr("Patrols"), {tr("Beetle at"), tr("Left"), tr("Right"), tr("Speed")});
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(6, 6, 6, 6);
    column->addLayout(controls);
    column->addWidget(figures_, 2);
    column->addWidget(patrols_, 3);
    return panel;
}

void ScrollerScreen::inspect() {
    if (!debugging()) {
        return;
    }
    const Run& run = view_->run();
    const Hero& hero = run.hero;
    setRows(figures_, {{tr("Tick"), QString::number(run.ticks)},
                       {tr("Position"), cellText(hero.at)},
                       {tr("Speed"), cellText(hero.speed)},
                       {tr("Box"), QString("%1×%2").arg(Hero::width).arg(Hero::height)},
                       {tr("On the ground"), hero.grounded ? tr("Yes") : tr("No")},
                       {tr("Jump remembered for"), QString::number(hero.jumpWish)}});
    QList<QStringList> rows;
    for (const Enemy& enemy : run.enemies) {
        const Patrol& patrol = enemy.patrol;
        rows.push_back({cellText({patrol.x, patrol.y}), QString::number(patrol.left),
                        QString::number(patrol.right),
                        enemy.beaten ? tr("Beaten") : QString::number(enemy.direction)});
    }
    setRows(patrols_, rows);
}

kit::Help ScrollerScreen::help() const {
    return {tr("Fox Trot"),
            tr("Bring the fox to the flag by his cottage within 200 seconds. He has one life.\n\n"
               "Hold the jump key for a high jump, and tap it for a hop. Land on a beetle to beat "
               "it; any other touch ends the run, and so does the water. Strike a golden block "
               "from below for a coin. A coin or a beetle is worth 100 points, and time left "
               "settles a tie.\n\n"
               "The game pauses when the window loses the keyboard. The debug panel shows boxes, "
               "speeds and patrols, and plays a frame at a time; such a run does not enter the "
               "high scores."),
            {"side-scroller", "arcade"}};
}

bool ScrollerScreen::underway() const {
    return view_->run().status == Status::Running;
}

void ScrollerScreen::follow() {
    view_->setLook(wholeScale_->isChecked() ? Fit::WholeScale : Fit::Largest, debugging());
    const bool running = underway() && view_->playing();
    pause_->setIcon(kit::icon(running ? "pause" : "play"));
    pause_->setEnabled(underway());
    if (isVisible()) {
        audio::playTune(!music_->isChecked() || (underway() && !running) ? ""
                        : running                                        ? "platformer"
                        : view_->run().status == Status::Finished        ? "platformer_finish"
                                                                         : "platformer_over");
    }
    inspect();
}

void ScrollerScreen::restart() {
    stepped_ = false;
    view_->restart();
    banner_->announce(tr("Fox Trot"),
                      tr("Get home within %1 seconds.").arg(timeLimitSeconds) + '\n' +
                          RunView::instructions(),
                      {{tr("Start"), [this] { play(); }}}, 0.36);
    follow();
}

void ScrollerScreen::play() {
    if (underway()) {
        banner_->hide();
        view_->setFocus();
        view_->setPlaying(true);
        follow();
    }
}

void ScrollerScreen::pause() {
    if (!underway() || !view_->playing()) {
        return;
    }
    view_->setPlaying(false);
    if (!debugging()) {
        banner_->announce(
            tr("Paused"), RunView::instructions(),
            {{tr("Go on"), [this] { play(); }}, {tr("Start again"), [this] { restart(); }}}, 0.3);
    }
    follow();
}

void ScrollerScreen::stepOnce() {
    if (underway()) {
        stepped_ = true;
        banner_->hide();
        view_->stepOnce();
        follow();
    }
}

void ScrollerScreen::finish() {
    const Run& run = view_->run();
    score_ = {score_.table, run.score(), run.status == Status::Finished ? run.secondsLeft() : 0,
              QUuid::createUuid().toString(QUuid::Id128)};
    placeWords_ = stepped_ ? QString() : ScoreSheet::enter(this, score_);
    follow();
}

void ScrollerScreen::announceResult() {
    const Run& run = view_->run();
    const int allCoins = run.coins + run.stage.coins();
    QStringList lines{
        tr("Coins: %1 of %2").arg(run.coins).arg(allCoins),
        tr("Beetles: %1 of %2").arg(run.stomps).arg(run.enemies.size()),
        run.status == Status::Finished
            ? tr("Seconds to spare: %1").arg(run.secondsLeft())
            : tr("Distance: %1%").arg(100 * tileOf(run.hero.at.x) / run.stage.finish.x),
        {},
        tr("Score: %1").arg(kit::number(run.score())),
        placeWords_};
    const QString headline = run.status == Status::Finished ? tr("Home at last!")
                             : run.status == Status::Caught ? tr("Nipped by a beetle")
                             : run.status == Status::Fell   ? tr("Into the water")
                                                            : tr("Out of time");
    banner_->announce(headline, lines.join('\n').trimmed(),
                      {{tr("Play again"),
                        [this] {
                            restart();
                            play();
                        }},
                       {highScoresKey.title(), [this] { showScores(); }}},
                      0.36);
}

void ScrollerScreen::showScores() {
    ScoreSheet{score_.table, tr("Score"), tr("Seconds to spare")}.show(this, score_);
}

void ScrollerScreen::showEvent(QShowEvent* event) {
    ModeScreen::showEvent(event);
    audio::stopTune();
}

void ScrollerScreen::hideEvent(QHideEvent* event) {
    pause();
    ModeScreen::hideEvent(event);
}

} // namespace hexmarch::arcade::platformer
