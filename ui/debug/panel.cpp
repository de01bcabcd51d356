#include "ui/debug/panel.hpp"

#include "ui/battle/battle_screen.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/pictures.hpp"
#include "ui/debug/controls/control_bar.hpp"
#include "ui/debug/controls/decision_list.hpp"
#include "ui/debug/draw/easel.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/debug/model/wording.hpp"
#include "ui/debug/pages/branch_page.hpp"
#include "ui/debug/pages/candidates_page.hpp"
#include "ui/debug/pages/review_page.hpp"
#include "ui/debug/pages/search_page.hpp"
#include "ui/debug/pages/why_not_page.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QSplitter>
#include <QTabWidget>

namespace hexmarch::debug {

namespace {

QIcon portraitOf(const Subject* subject) {
    if (!subject) {
        return kit::icon("brain", kit::colour::muted);
    }
    const rules::Order& order = subject->decision.order;
    if (subject->unit() || order.action == rules::Action::Build) {
        const rules::TypeId type = subject->unit() ? subject->unit()->type : order.type;
        return board::unitIcon(subject->state().rules().units[type].look, subject->player());
    }
    return board::emblemIcon(subject->player());
}

QString headlineOf(const Subject* subject) {
    if (!subject) {
        return Panel::tr("No decision is selected.");
    }
    if (!subject->hasReason() && !subject->isReal()) {
        return Panel::tr("The changed position");
    }
    QString why = sentenceOf(orderText(subject->decision.order, subject->state()),
                             subject->decision.why, subject->mind);
    switch (subject->origin) {
    case Subject::Origin::Held:
        return Panel::tr("Stopped before: %1").arg(why);
    case Subject::Origin::Hint:
        return Panel::tr("Hint: %1").arg(why);
    case Subject::Origin::Branch:
        return Panel::tr("In the branch: %1").arg(why);
    default:
        return why;
    }
}

} // namespace

Panel::Panel(Inspector& inspector, QWidget* parent)
    : QWidget(parent), inspector_(inspector), easel_(new Easel(inspector, this)),
      controls_(new ControlBar(inspector, *easel_, this)), splitter_(new QSplitter(this)) {
    splitter_->setChildrenCollapsible(false);
    splitter_->addWidget(new DecisionList(inspector, splitter_));
    splitter_->addWidget(buildDetail());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 2, 6, 6);
    column->setSpacing(2);
    column->addWidget(controls_);
    column->addWidget(splitter_, 1);
    connect(&inspector, &Inspector::subjectChanged, this, &Panel::showHeadline);
    connect(&inspector, &Inspector::studyChanged, this, &Panel::showHeadline);
    connect(&inspector, &Inspector::studyBegun, this,
            [this](kit::Job* job) { job->showBusy(tabs_); });
    connect(&inspector.screen(), &battle::BattleScreen::hexClicked, this, &Panel::onHexClicked);
    connect(&inspector, &Inspector::subjectChanged, this, &Panel::claimBoard);
    connect(&inspector, &Inspector::boardChanged, this, &Panel::claimBoard);
    connect(&inspector.screen(), &battle::BattleScreen::presentShown, this, &Panel::claimBoard);
    setNarrow(false);
    showHeadline();
}

Panel::~Panel() {
    if (inspector_.screen().board().tool() == this) {
        inspector_.screen().restoreTool();
    }
}

QWidget* Panel::buildDetail() {
    auto* detail = new QWidget(splitter_);
    detail->setMinimumSize(kit::scaled(380), kit::scaled(170));
    portrait_ = new QLabel(detail);
    sentence_ = kit::paragraph({}, kit::Role::Strong, detail);
    sentence_->setObjectName("sentence");
    sentence_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    warning_ = kit::paragraph({}, kit::Role::Muted, detail);
    warning_->setObjectName("obstacle");
    tabs_ = new QTabWidget(detail);
    tabs_->setObjectName("pages");
    tabs_->setDocumentMode(true);
    tabs_->addTab(new CandidatesPage(inspector_, *easel_), tr("Candidates"));
    tabs_->addTab(new WhyNotPage(inspector_, *easel_), tr("Why not?"));
    tabs_->addTab(new BranchPage(inspector_, *easel_), tr("What if?"));
    tabs_->addTab(new SearchPage(inspector_, *easel_), tr("Search"));
    tabs_->addTab(new ReviewPage(inspector_, *easel_), tr("Review"));
    connect(tabs_, &QTabWidget::currentChanged, this, [this] { page().enter(); });

    auto* headline = new QHBoxLayout;
    headline->setSpacing(6);
    headline->addWidget(portrait_);
    headline->addWidget(sentence_, 1);
    auto* column = new QVBoxLayout(detail);
    column->setContentsMargins(2, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(headline);
    column->addWidget(tabs_, 1);
    column->addWidget(warning_);
    return detail;
}

QSize Panel::sizeHint() const {
    const QSize room = inspector_.screen().size();
    return {std::max(kit::scaled(440), room.width() / 3),
            std::max(kit::scaled(280), room.height() / 3)};
}

void Panel::setNarrow(bool narrow) {
    controls_->setNarrow(narrow);
    splitter_->setOrientation(narrow ? Qt::Vertical : Qt::Horizontal);
    splitter_->setSizes({narrow ? 2800 : 3400, 6600});
    constexpr std::array icons{"table", "help", "wand", "tree", "chart"};
    for (int tab = 0; tab < tabs_->count(); ++tab) {
        tabs_->setTabIcon(tab, narrow ? QIcon() : kit::icon(icons[tab]));
    }
}

void Panel::showReview() {
    tabs_->setCurrentWidget(findChild<ReviewPage*>());
    page().enter();
}

void Panel::keyPressEvent(QKeyEvent* event) {
    if (!event->matches(QKeySequence::Cancel)) {
        QWidget::keyPressEvent(event);
        return;
    }
    inspector_.screen().showPresent();
    inspector_.screen().board().setFocus();
}

Page& Panel::page() const {
    return *static_cast<Page*>(tabs_->currentWidget());
}

void Panel::claimBoard() {
    battle::BattleScreen& screen = inspector_.screen();
    const bool held = screen.board().tool() == this;
    if (inspector_.isPinned() != held) {
        held ? screen.restoreTool() : screen.board().setTool(this);
    }
}

void Panel::click(const board::Pointer& pointer) {
    pointer.button == Qt::RightButton ? inspector_.screen().showPresent()
                                      : onHexClicked(pointer.at);
}

void Panel::showHeadline() {
    const Subject* subject = inspector_.subject();
    const int size = kit::scaled(32);
    portrait_->setPixmap(portraitOf(subject).pixmap(QSize(size, size), devicePixelRatio()));
    sentence_->setText(headlineOf(subject));
    warning_->setText(inspector_.obstacle());
    warning_->setVisible(!inspector_.obstacle().isEmpty());
}

void Panel::onHexClicked(hex::Hex at) {
    const battle::BattleScreen& screen = inspector_.screen();
    const rules::State& shown = screen.shownView().known();
    if (!inspector_.isActive() || !shown.field().shape().contains(at)) {
        return;
    }
    // A person who is playing must be able to pick up a unit, move it and build.
    const rules::Unit* unit = shown.unitAt(at);
    const rules::Property* site = shown.propertyAt(at);
    const bool theirOwn =
        unit ? unit->owner == shown.toMove() : site && site->owner == shown.toMove();
    if (!inspector_.isPinned() && inspector_.conductor().awaitsOrder() &&
        (screen.selectedUnit() || theirOwn)) {
        return;
    }
    // The screen has still to act on this click, so the position must not change under it.
    QMetaObject::invokeMethod(
        this,
        [this, at, clicked = unit ? std::optional(*unit) : std::nullopt] {
            if (page().click(at) || !clicked || inspector_.find(*clicked)) {
                return;
            }
            kit::toast(this, inspector_.hides(clicked->owner)
                                 ? tr("The fog hides the enemy's reasons. “Reveal all” shows them.")
                                 : tr("This unit has had no order yet."));
        },
        Qt::QueuedConnection);
}

} // namespace hexmarch::debug
