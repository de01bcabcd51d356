#include "ui/arcade/srmario/mario_screen.hpp"

#include "core/io/text/text.hpp"
#include "ui/arcade/common/readouts.hpp"
#include "ui/arcade/common/score_sheet.hpp"
#include "ui/arcade/srmario/mind_panel.hpp"
#include "ui/arcade/srmario/world_view.hpp"
#include "ui/audio/audio.hpp"
#include "ui/kit/files.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QAction>
#include <QFileInfo>
#include <QLabel>
#include <QRandomGenerator>
#include <QSettings>
#include <QSlider>
#include <QTreeWidget>

#include <set>

namespace hexmarch::arcade::srmario {
namespace {

const Phrase marioKeys = phrase("SR Mario");
const kit::Binding runKey{"sr-mario/run", marioKeys, phrase("Run or pause"), "Space; P"};
const kit::Binding oneStepKey{"sr-mario/step", marioKeys, phrase("Take one action"), ".; S"};
const kit::Binding fasterKey{"sr-mario/faster", marioKeys, phrase("Faster"), "+; ="};
const kit::Binding slowerKey{"sr-mario/slower", marioKeys, phrase("Slower"), "-"};
const kit::Binding turnLeftKey{"sr-mario/turn-left", marioKeys, phrase("Turn him left"), "Q"};
const kit::Binding turnRightKey{"sr-mario/turn-right", marioKeys, phrase("Turn him right"), "E"};
const kit::Binding scatterKey{"sr-mario/scatter", marioKeys, phrase("Scatter walls at random"),
                              "R"};
const kit::Binding clearKey{"sr-mario/clear", marioKeys, phrase("Clear all walls"), "Del"};
const kit::Binding undoEditKey{"sr-mario/undo", marioKeys, phrase("Undo"), "Ctrl+Z"};
const kit::Binding chickenMapKey{"sr-mario/chicken-map", marioKeys,
                                 phrase("Chicken map: every start that ends as a chicken"), "C"};
const kit::Binding loadFieldKey{"sr-mario/load", marioKeys, phrase("Load a field"), "Ctrl+L"};
const kit::Binding saveFieldKey{"sr-mario/save", marioKeys, phrase("Save the field"), "Ctrl+S"};

/// Milliseconds between actions, for each position of the speed slider.
constexpr std::array paces{1500, 1000, 650, 420, 270, 170, 100, 60, 30};
constexpr int usualPace = 3;
/// Any quicker, and his footsteps would be a buzz.
constexpr int quickestAudiblePace = 150;
constexpr std::size_t loggedSteps = 200;

} // namespace

MarioScreen::MarioScreen()
    : ModeScreen("sr-mario", tr("SR Mario")),
      sandbox_(keepsake_.load(parseSetup).value_or(firstSetup())), view_(new WorldView(sandbox_)),
      log_(makeTable(tr("His senses and rule at each step"),
                     {tr("Step"), tr("Cell"), tr("Heading"), "LFR", tr("Rule")})) {
    setCentralWidget(withSidePanel(view_, new MindPanel(sandbox_), 320));
    setFocusProxy(view_);
    addWalkingCommands();
    addEditingCommands();
    addOverlayOptions();
    log_->setMinimumWidth(kit::scaled(345));
    setDebugPanel(log_, Qt::LeftDockWidgetArea);
    say(tr("Drag to draw or erase walls. Drag him to move him, and click him to turn him."));

    connect(&pace_, &QTimer::timeout, this, [this] {
        if (!view_->carrying()) {
            sandbox_.step();
        }
    });
    connect(&sandbox_, &Sandbox::changed, this,
            [this] { keepsake_.keep(toText(sandbox_.setup())); });
    connect(&sandbox_, &Sandbox::stepped, this, &MarioScreen::showStep);
    connect(&sandbox_, &Sandbox::troubled, this, &MarioScreen::complain);
    connect(&sandbox_, &Sandbox::becameChicken, this, [this] {
        audio::play("mario_chicken");
        view_->speak(tr("Cluck!"));
    });
    connect(&sandbox_, &Sandbox::lapped, this, &MarioScreen::enterLoop);
    connect(this, &ModeScreen::debuggingChanged, this, &MarioScreen::showLog);
}

void MarioScreen::addWalkingCommands() {
    run_ = addCommand(runKey, "play", [this] { setRunning(!pace_.isActive()); });
    addCommand(oneStepKey, "step", [this] {
        setRunning(false);
        sandbox_.step();
    })->setAutoRepeat(true);

    auto* speed = new QSlider(Qt::Horizontal);
    speed->setRange(0, static_cast<int>(paces.size()) - 1);
    speed->setPageStep(1);
    speed->setFixedWidth(kit::scaled(100));
    speed->setFocusPolicy(Qt::NoFocus);
    speed->setAccessibleName(tr("Speed"));
    speed->setToolTip(tr("How fast he walks"));
    speed->setValue(QSettings().value("sr-mario/speed", usualPace).toInt());
    pace_.setInterval(paces[speed->value()]);
    connect(speed, &QSlider::valueChanged, this, [this](int value) {
        pace_.setInterval(paces[value]);
        QSettings().setValue("sr-mario/speed", value);
    });
    addToBar(speed);
    addCommand(fasterKey, {}, [speed] { speed->setValue(speed->value() + 1); });
    addCommand(slowerKey, {}, [speed] { speed->setValue(speed->value() - 1); });
    addGap();
}

void MarioScreen::addEditingCommands() {
    for (const int quarters : {-1, 1}) {
        addCommand(quarters < 0 ? turnLeftKey : turnRightKey, {}, [this, quarters] {
            sandbox_.checkpoint();
            sandbox_.turn(quarters);
        });
    }
    addCommand(scatterKey, "dice", [this] {
        Setup setup = sandbox_.setup();
        Random random(QRandomGenerator::global()->generate64());
        setup.world.scatterWalls(random);
        sandbox_.replace(setup);
        audio::play("place");
    });
    addCommand(clearKey, "trash", [this] {
        Setup setup = sandbox_.setup();
        setup.world.clearWalls();
        sandbox_.replace(setup);
        audio::play("erase");
    });
    addCommand(undoEditKey, "undo", [this] { sandbox_.undo(); });
    addCommand(loadFieldKey, "open", [this] {
        kit::askToOpen(this,
                       {.title = loadFieldKey.title(),
                        .purpose = kit::exportPurpose,
                        .filters = {tr("Fields (*.txt *.field)"), tr("All files (*)")}},
                       [this](const QString& path) { load(path); });
    });
    addCommand(saveFieldKey, "save", [this] {
        kit::exportFile(
            this, {tr("Fields"), "field", "txt"},
            [text = toText(sandbox_.world())](const io::Path& path, const kit::Job::Control&) {
                return io::writeFile(path, text);
            });
    });
    addGap();
}

void MarioScreen::addOverlayOptions() {
    const QAction* trail = addOption("trail", tr("Show his trail"), true);
    const QAction* loop = addOption("loop", tr("Show where he ends up"), true);
    QAction* chickens = addOption("chickenMap", tr("Show the chicken map"), false);
    QAction* button = addCommand(chickenMapKey, "heat", [chickens] { chickens->toggle(); });
    button->setCheckable(true);
    const auto follow = [=, this] {
        button->setChecked(chickens->isChecked());
        view_->setOverlays({trail->isChecked(), loop->isChecked(), chickens->isChecked()});
    };
    follow();
    connect(this, &ModeScreen::optionsChanged, this, follow);
    connect(chickens, &QAction::toggled, this, [this](bool on) {
        say(on ? tr("Each red arrow is a cell and heading from which he ends as a chicken.")
               : QString());
    });
    addCommand(highScoresKey, "trophy", [this] {
        ScoreSheet{"sr-mario", tr("Actions in the loop"), tr("Cells visited")}.show(this,
                                                                                    loopScore());
    });
}

kit::Help MarioScreen::help() const {
    return {tr("SR Mario"),
            tr("SR stands for **stimulus and response**. He has no memory and no plan. He feels "
               "for walls in three cells, looks the pattern up in a table of eight rules, and goes "
               "forward or turns on the spot.\n\n"
               "So sooner or later he must repeat himself. If he goes round and round, that is his "
               "**loop**, drawn in blue. If he turns in one cell for ever, he has become a "
               "**chicken**. Of the 1,024 ways to face and be surrounded, 256 do that to him. The "
               "**chicken map** marks every cell and heading that ends so.\n\n"
               "Drag on the floor to draw walls, and from a wall or with the right button to erase "
               "them, even while he walks. Drag him to move him, and click him to turn him. Click "
               "a rule to change it: can you find a table that makes fewer chickens?\n\n"
               "The longest loops that he walks with the standard rules go in the high scores. "
               "He puts up with a lot, but not with everything."),
            {"sr-mario", "arcade"}};
}

void MarioScreen::setRunning(bool running) {
    running ? pace_.start() : pace_.stop();
    run_->setIcon(kit::icon(running ? "pause" : "play"));
}

bool MarioScreen::open(const QString& path) {
    const bool field = QStringList{"txt", "field", ""}.contains(QFileInfo(path).suffix().toLower());
    if (field) {
        load(path);
    }
    return field;
}

void MarioScreen::load(const QString& path) {
    const auto world = io::readFile(io::toPath(path)).and_then(io::decodeText).and_then(parseWorld);
    if (world) {
        sandbox_.replace({*world, sandbox_.setup().table});
    } else {
        kit::showError(this, tr("%1 cannot be loaded as a field").arg(QFileInfo(path).fileName()),
                       kit::text(world.error()));
    }
}

void MarioScreen::showStep(const Sandbox::Step& step) {
    const int pace = pace_.isActive() ? pace_.interval() : paces[usualPace];
    if (!kit::settings()->reducedMotion) {
        view_->glideFrom(step.pose, std::min(pace * 3 / 4, kit::settings().duration(260)));
    }
    if (pace >= quickestAudiblePace && !sandbox_.chicken()) {
        audio::play(step.response == Response::Forward ? "mario_step" : "mario_turn");
    }
    steps_.push_front(step);
    steps_.resize(std::min(steps_.size(), loggedSteps));
    showLog();
}

void MarioScreen::showLog() {
    if (!debugging()) {
        return;
    }
    // Only the steps since the newest row need adding.
    const int newest = log_->topLevelItemCount() > 0 ? log_->topLevelItem(0)->text(0).toInt() : 0;
    int row = 0;
    for (const Sandbox::Step& step : steps_) {
        if (step.number > newest) {
            log_->insertTopLevelItem(
                row++,
                new QTreeWidgetItem(
                    {QString::number(step.number), QString::fromStdString(toText(step.pose.at)),
                     MindPanel::titleOf(step.pose.heading), MindPanel::digitsOf(step.stimulus),
                     MindPanel::titleOf(step.response)}));
        }
    }
    while (log_->topLevelItemCount() > std::ssize(steps_)) {
        delete log_->takeTopLevelItem(log_->topLevelItemCount() - 1);
    }
}

void MarioScreen::complain(Sandbox::Trouble trouble) {
    audio::play("mario_secret");
    view_->speak(trouble == Sandbox::Trouble::WallOnHead
                     ? tr("Ow! Eight rules, and not one of them is about falling masonry.")
                     : tr("Walls on all eight sides. I can only feel three, so thank you for "
                          "being thorough."));
}

HighScore MarioScreen::loopScore() const {
    const std::vector<Pose>& cycle = sandbox_.destiny().cycle;
    std::set<std::pair<int, int>> cells;
    for (const Pose pose : cycle) {
        cells.emplace(pose.at.x, pose.at.y);
    }
    // Each length is listed once.
    const int length = static_cast<int>(cycle.size());
    return {"sr-mario", length, static_cast<int>(cells.size()), QString::number(length)};
}

void MarioScreen::enterLoop() {
    if (sandbox_.setup().table != standardTable) {
        return;
    }
    const HighScore score = loopScore();
    const int best = bestScore(score.table);
    if (const Result<int> place = recordScore(score); !place) {
        // A box would break off the stroke that the player may be drawing.
        kit::toast(this, tr("The score was not saved. %1").arg(kit::text(place.error())));
    } else if (score.points > best) {
        view_->speak(tr("%1 actions: my longest loop yet!").arg(score.points));
    }
}

void MarioScreen::hideEvent(QHideEvent* event) {
    setRunning(false);
    ModeScreen::hideEvent(event);
}

} // namespace hexmarch::arcade::srmario
