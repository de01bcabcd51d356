#include "ui/debug/dock.hpp"

#include "core/ai/review.hpp"
#include "ui/battle/battle_screen.hpp"
#include "ui/board/board_view.hpp"
#include "ui/debug/controls/control_bar.hpp"
#include "ui/debug/draw/easel.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/debug/keys.hpp"
#include "ui/debug/panel.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/job.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QAction>
#include <QBoxLayout>

namespace hexmarch::debug {

Dock* attach(battle::BattleScreen& screen) {
    return new Dock(screen);
}

Dock::Dock(battle::BattleScreen& screen)
    : QDockWidget(tr("Debug panel"), &screen), screen_(screen),
      inspector_(new Inspector(screen, this)), hint_(hintKey.action(&screen, "hint")) {
    setObjectName("debug");
    setFeatures(DockWidgetClosable);
    // The control bar takes the title bar's place, which leaves more room for the board.
    setTitleBarWidget(new QWidget(this));
    (new QHBoxLayout(titleBarWidget()))->setContentsMargins({});
    screen.addDockWidget(Qt::BottomDockWidgetArea, this);
    hide();

    QAction* toggle = panelKey.action(&screen, "brain");
    connect(toggle, &QAction::triggered, this, [this] {
        panel();
        setVisible(isHidden());
    });
    screen.addSideAction(hint_);
    screen.addSideAction(toggle);
    auto* afterwards = new QAction(kit::icon("chart"), tr("Review the game"), this);
    connect(afterwards, &QAction::triggered, this, &Dock::review);
    screen.addResultAction(afterwards);

    const battle::Conductor* game = &screen.conductor();
    connect(hint_, &QAction::triggered, this, &Dock::askHint);
    connect(game, &battle::Conductor::indexChanged, this, &Dock::dropHint);
    connect(game, &battle::Conductor::viewerChanged, this, &Dock::dropHint);
    for (const auto change : {&Inspector::subjectChanged, &Inspector::boardChanged}) {
        connect(inspector_, change, this, [this] {
            if (inspector_->isPinned()) {
                dropHint();
            }
        });
    }
    const auto offerHint = [this, game] { hint_->setEnabled(game->awaitsOrder()); };
    connect(game, &battle::Conductor::statusChanged, this, offerHint);
    offerHint();
    // The screen's own parts die before its children, and the panel reads them as it is hidden.
    connect(&screen, &battle::BattleScreen::closing, this, [this] { delete this; });
}

Dock::~Dock() {
    delete panel_;
}

Panel& Dock::panel() {
    if (!panel_) {
        panel_ = new Panel(*inspector_, this);
        panel_->setNarrow(isAtSide());
        setWidget(panel_);
        connect(&panel_->controls(), &ControlBar::closeRequested, this, &Dock::hide);
        connect(&panel_->controls(), &ControlBar::moveRequested, this, &Dock::moveAcross);
    }
    return *panel_;
}

bool Dock::isAtSide() const {
    return screen_.dockWidgetArea(const_cast<Dock*>(this)) != Qt::BottomDockWidgetArea;
}

void Dock::moveAcross() {
    const bool toSide = !isAtSide();
    panel().setNarrow(toSide);
    screen_.addDockWidget(toSide ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea, this);
    const QSize size = panel().sizeHint();
    screen_.resizeDocks({this}, {toSide ? size.width() : size.height()},
                        toSide ? Qt::Horizontal : Qt::Vertical);
}

void Dock::review() {
    panel();
    show();
    panel().showReview();
}

void Dock::showEvent(QShowEvent* /*event*/) {
    panel().show();
    screen_.setWatchBarShown(false);
    inspector_->setActive(true);
}

void Dock::hideEvent(QHideEvent* /*event*/) {
    // A screen that is covered or minimised keeps its place in the record.
    if (isHidden()) {
        inspector_->setActive(false);
        screen_.setWatchBarShown(true);
        screen_.board().setFocus();
    }
}

void Dock::askHint() {
    if (inspector_->isPinned()) {
        screen_.showPresent();
    }
    dropHint();
    const battle::Conductor& game = screen_.conductor();
    const Subject asked{.origin = Subject::Origin::Hint,
                        .index = game.index(),
                        .moment = std::make_shared<const rules::Moment>(game.moment()),
                        .mind = hintGiver(),
                        .question = std::make_shared<const ai::Question>(ai::hintQuestion(
                            game.moment(), game.match().seed(), screen_.selectedUnit()))};
    hintJob_ = kit::Job::run(
        this,
        [asked](const kit::Job::Control& control) {
            return asked.mind.make().map([&](const std::unique_ptr<ai::Player>& player) {
                Subject answered = asked;
                answered.decision =
                    asked.question->askOf(*player, {.stop = control.stop()}).decision;
                return answered;
            });
        },
        [this](const Result<Subject>& hint) {
            if (!hint) {
                kit::showError(&screen_, tr("There is no hint."), kit::text(hint.error()));
                return;
            }
            const ai::Decision& advice = hint->decision;
            Sketch sketch;
            sketch.addDecision(advice, hint->question->view.known(), chosenInk);
            if (inspector_->isActive()) {
                // The panel gives the reason, and leaves the board clear.
                inspector_->offer(*hint);
            } else if (advice.order.action < rules::Action::End) {
                sketch.labels.push_back({advice.order.to, kit::text(advice.why), chosenInk});
                screen_.board().ensureVisible(hexesOf(advice, hint->state()));
            } else {
                kit::toast(&screen_, kit::text(advice.why));
            }
            drawOn(screen_.board(), "hint/", sketch);
        });
    hintJob_->showProgress(&screen_, tr("Thinking of a hint…"));
}

void Dock::dropHint() {
    if (hintJob_) {
        hintJob_->cancel();
    }
    screen_.board().removeLayers("hint/");
}

} // namespace hexmarch::debug
