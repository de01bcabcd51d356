#include "ui/battle/usher.hpp"

#include "core/io/file.hpp"
#include "ui/audio/audio.hpp"
#include "ui/battle/battle_screen.hpp"
#include "ui/battle/orders/chores.hpp"
#include "ui/battle/people.hpp"
#include "ui/battle/saver.hpp"
#include "ui/battle/sheets/hand_over.hpp"
#include "ui/battle/sheets/result_sheet.hpp"
#include "ui/battle/wording.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QMenu>
#include <QSettings>

namespace hexmarch::battle {
namespace {

constexpr const char* idleWarningSetting = "battle/idleWarning";

bool warnsOfIdle() {
    return QSettings().value(idleWarningSetting, true).toBool();
}

} // namespace

Usher::Usher(BattleScreen& screen, Conductor& game, Saver& saver, QList<QAction*> fileActions)
    : screen_(screen), saver_(saver), fileActions_(std::move(fileActions)) {
    const Conductor* conductor = &game;
    connect(conductor, &Conductor::statusChanged, this, &Usher::coverIfAwaited);
    connect(conductor, &Conductor::gameOver, this, [this] {
        emit screen_.gameEnded(screen_.match());
        finish();
    });
    connect(conductor, &Conductor::personOut, this, &Usher::finish);
    connect(conductor, &Conductor::modeChanged, this, [this] {
        setSheet(nullptr);
        coverIfAwaited();
    });
    connect(conductor, &Conductor::stalled, this, &Usher::replaceComputer);
    connect(conductor, &Conductor::faulted, this,
            [this](int /*player*/, const Phrase& what) { kit::toast(&screen_, kit::text(what)); });
}

QWidget* Usher::cover() const {
    return sheet_;
}

void Usher::coverIfAwaited() {
    if (screen_.conductor().awaitedPerson() && !sheet_) {
        handOver();
    }
}

void Usher::setSheet(Sheet* sheet) {
    if (sheet_) {
        sheet_->hide();
        sheet_->deleteLater();
    }
    sheet_ = sheet;
    emit coverChanged();
}

bool Usher::confirmIdle() {
    const rules::State& known = screen_.conductor().view().known();
    const std::vector<const rules::Unit*> units = idleUnits(known);
    const std::vector<hex::Hex> sites = idleSites(known);
    // Saving up is a choice: a vacant factory counts only if nothing at all was built.
    const auto turn = screen_.match().game().history().subspan(
        sinceLastTurn(screen_.match().game(), known.toMove()));
    const bool built = std::ranges::any_of(turn, [&](const rules::Entry& entry) {
        return entry.player == known.toMove() && entry.order.action == rules::Action::Build;
    });
    QStringList lines;
    if (!units.empty()) {
        constexpr int mostNamed = 6;
        QStringList names;
        for (const rules::Unit* unit : units) {
            names << Wording::tag(known, *unit);
        }
        lines << (names.size() <= mostNamed ? tr("Without an order: %1.").arg(Wording::list(names))
                                            : tr("%1 units have had no order.").arg(names.size()));
    }
    if (!sites.empty() && !built) {
        lines << tr("You have built nothing, and have %1 to spend.")
                     .arg(kit::number(known.funds(known.toMove())));
    }
    return lines.isEmpty() || !warnsOfIdle() ||
           kit::ask(&screen_, tr("End the turn?"), lines.join('\n'),
                    {tr("End turn"), tr("Go back")}) == 0;
}

void Usher::endTurn() {
    Conductor& conductor = screen_.conductor();
    if (!conductor.awaitsOrder()) {
        return;
    }
    if (!confirmIdle()) {
        emit wentBack();
    } else if (conductor.give(rules::Order::end())) {
        audio::play("click");
    }
}

void Usher::resign() {
    // The game goes on behind the question, and may come to another person's turn.
    const std::optional<rules::PlayerId> person = screen_.conductor().seat();
    if (person && kit::ask(&screen_, tr("Resign?"), tr("Your side leaves the game for good."),
                           {tr("Resign"), tr("Play on")}) == 0) {
        screen_.conductor().resign(*person);
    }
}

void Usher::send() {
    Conductor& conductor = screen_.conductor();
    const bool midTurn = conductor.awaitsOrder();
    if (midTurn && !confirmIdle()) {
        return;
    }
    const Saver::Path path = saver_.askForName();
    if (path.empty() || (midTurn && !conductor.give(rules::Order::end()))) {
        return;
    }
    // Nothing more is played here, so that the next person finds their turn untouched.
    sending_ = true;
    handOver();
    saver_.write(path, [this, path] {
        if (sending_) {
            handOver(io::toQString(path));
        }
    });
}

void Usher::handOver(const QString& sentAs) {
    const ai::Match& match = screen_.match();
    const std::vector<rules::PlayerId> people = peopleIn(match);
    if (people.empty() || match.state().outcome()) {
        sending_ = false;
        return;
    }
    auto* sheet = new HandOver(match.game().field(), people.front(), sentAs, &screen_);
    connect(sheet, &HandOver::ready, this, [this, next = people.front()] {
        sending_ = false;
        screen_.conductor().takeSeat(next);
        setSheet(nullptr);
    });
    connect(sheet, &HandOver::sendRequested, this, &Usher::send);
    connect(sheet, &HandOver::leaveRequested, &screen_, &kit::Screen::leave);
    setSheet(sheet);
}

void Usher::finish() {
    audio::stopTune();
    audio::play(personWon(screen_.match()) == false ? "defeat" : "victory");
    showResult();
}

void Usher::showResult() {
    QList<QAction*> extras;
    for (const QPointer<QAction>& action : resultActions_) {
        if (action) {
            extras << action;
        }
    }
    Conductor* conductor = &screen_.conductor();
    auto* sheet = new ResultSheet(screen_.match(), resultNote_, extras, &screen_);
    connect(sheet, &ResultSheet::dismissed, this, [this, conductor] {
        setSheet(nullptr);
        if (!conductor->match().state().outcome()) {
            conductor->resume();
        }
    });
    connect(sheet, &ResultSheet::replayRequested, conductor, [conductor] {
        conductor->watchReplay();
        conductor->resume();
    });
    connect(sheet, &ResultSheet::rematchRequested, conductor, [this, conductor] {
        resultNote_.clear();
        conductor->rematch();
    });
    connect(sheet, &ResultSheet::leaveRequested, &screen_, &kit::Screen::leave);
    setSheet(sheet);
}

void Usher::replaceComputer(int player, const Phrase& why) {
    Conductor& conductor = screen_.conductor();
    const QString side = Wording::side(screen_.match().game().field(), player);
    const bool program =
        !programOf(screen_.match().seats()[player]).empty() && !conductor.allowsProgram(player);
    QStringList answers{tr("Let the computer play"), tr("Play it myself"), tr("Leave")};
    if (program) {
        answers.insert(2, tr("Run the program"));
    }
    const QPointer self(this);
    const int answer =
        kit::ask(&screen_, tr("Who is to play %1?").arg(side), kit::text(why), answers);
    if (!self) {
        return;
    }
    if (answer == answers.size() - 1) {
        emit screen_.finished();
    } else if (answer == 2) {
        conductor.allowProgram(player);
    } else {
        conductor.reseat(player, answer == 0 ? "recruit" : std::string(ai::humanSeat));
    }
}

void Usher::showMenu() {
    Conductor* conductor = &screen_.conductor();
    const ai::Match& match = screen_.match();
    const std::vector<rules::PlayerId> people = peopleIn(match);
    const bool playing =
        conductor->mode() != Mode::Replay && !match.state().outcome() && !people.empty();
    auto* menu = new QMenu(&screen_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setAccessibleName(tr("Game menu"));
    menu->addActions(fileActions_);
    if (playing && people.size() > 1) {
        menu->addAction(kit::icon("export"), tr("End the turn and save to send…"), this,
                        &Usher::send)
            ->setEnabled(conductor->awaitsOrder());
    }
    menu->addSeparator();
    if (playing) {
        menu->addAction(kit::icon("history"), tr("Show the others' moves again"), conductor,
                        &Conductor::recap)
            ->setEnabled(conductor->awaitsOrder() && match.game().orderCount() > 0);
    }
    // In a game under fog, the replay would show a person what the others hide.
    if (conductor->mode() != Mode::Replay && !(playing && match.game().field().map().fog)) {
        menu->addAction(kit::icon("play"), tr("Watch the replay"), conductor,
                        &Conductor::watchReplay);
    }
    if (playing) {
        QAction* warn = menu->addAction(tr("Warn of idle units"), this, [](bool wanted) {
            QSettings().setValue(idleWarningSetting, wanted);
        });
        warn->setCheckable(true);
        warn->setChecked(warnsOfIdle());
    }
    menu->addAction(kit::icon("settings"), tr("Settings"), &screen_,
                    &kit::Screen::settingsRequested);
    menu->addAction(kit::icon("help"), tr("Help"), &screen_, &kit::Screen::helpRequested);
    menu->addSeparator();
    if (playing) {
        menu->addAction(kit::icon("flag"), tr("Resign…"), this, &Usher::resign);
    }
    menu->addAction(kit::icon("home"), tr("Leave the game"), &screen_, &kit::Screen::leave);
    menu->popup(screen_.menuWidget()->mapToGlobal(QPoint(8, screen_.menuWidget()->height())));
}

bool Usher::mayLeave() {
    if (!saver_.finishWriting()) {
        return false;
    }
    return !saver_.wouldLose() ||
           kit::ask(&screen_, tr("This game is not saved"),
                    tr("If you leave now, the orders since the last save are lost."),
                    {tr("Leave anyway"), tr("Stay")}) == 0;
}

} // namespace hexmarch::battle
