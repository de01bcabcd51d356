#include "ui/shell/campaign/mission_run.hpp"

#include "core/io/rules_file.hpp"
#include "ui/audio/audio.hpp"
#include "ui/battle/battle_screen.hpp"
#include "ui/battle/panels/message_card.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/campaign/medals.hpp"

#include <QAction>
#include <QDockWidget>
#include <QTimer>

namespace hexmarch::shell {

MissionRun::MissionRun(battle::BattleScreen& screen, SharedCampaign campaign, int mission,
                       MedalCase& medals)
    : QObject(&screen), screen_(screen), campaign_(std::move(campaign)), index_(mission),
      medals_(medals), onwards_(new QAction(kit::icon("forward"), tr("Onwards"), this)) {
    onwards_->setVisible(false);
    onwards_->setPriority(QAction::HighPriority);
    screen.addResultAction(onwards_);
    connect(onwards_, &QAction::triggered, this, &MissionRun::onwards);
    connect(&screen, &battle::BattleScreen::gameEnded, this, &MissionRun::award);
    if (!this->mission().lessons.empty()) {
        startCoaching();
    }
    if (!this->mission().hints.empty()) {
        offerHints();
    }
}

void MissionRun::startCoaching() {
    // One look after all the signals of a click have come.
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, this, &MissionRun::coach);
    const auto look = [soon] { soon->start(0); };
    connect(&screen_.conductor(), &battle::Conductor::statusChanged, this, look);
    connect(&screen_.conductor(), &battle::Conductor::indexChanged, this, look);
    connect(&screen_, &battle::BattleScreen::unitSelected, this, look);
    connect(&screen_, &battle::BattleScreen::hexClicked, this, look);
    connect(&screen_, &battle::BattleScreen::hexHovered, this, look);
    connect(&screen_, &battle::BattleScreen::presentShown, this, look);

    const auto noteIf = [this, look](bool done, io::Lesson::Deed deed) {
        if (done) {
            pupil_.didInPanel.insert(deed);
            look();
        }
    };
    if (const auto* dock = screen_.findChild<QDockWidget*>("debug")) {
        connect(dock, &QDockWidget::visibilityChanged, this,
                [noteIf](bool shown) { noteIf(shown, io::Lesson::Deed::Debug); });
    }
    if (const auto* inspector = screen_.findChild<debug::Inspector*>()) {
        connect(inspector, &debug::Inspector::subjectChanged, this,
                [noteIf, inspector] { noteIf(inspector->isPinned(), io::Lesson::Deed::Inspect); });
    }
}

void MissionRun::coach() {
    pupil_.selected = screen_.selectedUnit();
    std::optional<Cue> next;
    if (screen_.conductor().awaitsOrder() && screen_.match().state().toMove() == mission().hero()) {
        next = cueFor(mission(), screen_.match().game(), pupil_);
    }
    if (next && !screen_.showsPresent()) {
        next = Cue{-1, tr("This is the board as the computer saw it, with what it weighed. Look "
                          "around, then go back to the game.")
                           .toStdString()};
    }
    if (next == cue_) {
        return;
    }
    cue_ = std::move(next);
    if (cue_) {
        screen_.pointAt(cue_->at, kit::content(cue_->text));
    } else {
        screen_.stopPointing();
    }
}

void MissionRun::offerHints() {
    // A computer's advice would go uncounted, and these hints were written for the position.
    if (auto* advice = screen_.findChild<QAction*>("battle/hint")) {
        advice->setVisible(false);
    }
    auto* hint = new QAction(kit::icon("hint"), tr("Hint"), this);
    auto* again = new QAction(kit::icon("restart"), tr("Start again"), this);
    screen_.addSideAction(hint);
    screen_.addSideAction(again);
    connect(hint, &QAction::triggered, this, &MissionRun::giveHint);
    connect(again, &QAction::triggered, &screen_.conductor(), &battle::Conductor::rematch);
    connect(&screen_.conductor(), &battle::Conductor::indexChanged, &screen_,
            &battle::BattleScreen::stopPointing);
}

void MissionRun::giveHint() {
    const std::vector<io::Hint>& hints = mission().hints;
    const auto index = static_cast<std::size_t>(hintsAsked_++) % hints.size();
    // A message that is still to be read would stand in front of the hint.
    screen_.findChild<battle::MessageCard*>()->dropAll();
    screen_.pointAt(hints[index].at, tr("Hint %1 of %2: %3")
                                         .arg(index + 1)
                                         .arg(hints.size())
                                         .arg(kit::content(hints[index].text)));
}

void MissionRun::award(const ai::Match& match) {
    const int hintsTaken = std::min(hintsAsked_, static_cast<int>(mission().hints.size()));
    const io::Medal medal = mission().medalFor(match.game(), hintsTaken);
    const bool counts = mission().isPlayedBy(match, io::standardRules());
    onwards_->setVisible(counts && medal != io::Medal::None);
    if (!onwards_->isVisible()) {
        screen_.setResultNote(counts ? QString()
                                     : tr("No medal: the sides changed hands during this game."));
        return;
    }
    const auto stars = static_cast<int>(medal);
    QStringList note{QString(stars, u'★') + QString(3 - stars, u'☆') + ' ' + Medals::nameOf(medal)};
    if (!mission().epilogue.empty()) {
        note << kit::content(mission().epilogue);
    }
    screen_.setResultNote(note.join('\n'));
    QTimer::singleShot(1500, this, [] { audio::play("medal"); });
    if (const Result<> kept = medals_.award(campaign_, index_, medal); !kept) {
        kit::showError(&screen_, tr("Your medal could not be saved"),
                       kit::text(kept.error()) + "\n\n" +
                           tr("It counts until you quit, and is saved if there is a way by then."));
    }
}

} // namespace hexmarch::shell
