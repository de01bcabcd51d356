#include "ui/battle/panels/side_bar.hpp"

#include "ui/battle/commands.hpp"
#include "ui/battle/conductor.hpp"
#include "ui/battle/orders/commander.hpp"
#include "ui/battle/panels/action_button.hpp"
#include "ui/battle/panels/cards.hpp"
#include "ui/battle/panels/sides_card.hpp"
#include "ui/battle/people.hpp"
#include "ui/battle/wording.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/minimap.hpp"
#include "ui/kit/widgets.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace hexmarch::battle {
namespace {

constexpr int cardGap = 6;

} // namespace

SideBar::SideBar(const Conductor& conductor, const Commander& commander, board::BoardView& board,
                 const Commands& commands)
    : conductor_(conductor), commander_(commander), board_(board),
      minimap_(new board::Minimap(&board)), unit_(new UnitCard), terrain_(new TerrainCard),
      forecast_(new ForecastCard), sides_(new SidesCard(conductor.view().field().playerCount())),
      scroller_(new QScrollArea), status_(kit::paragraph({}, kit::Role::Muted)),
      extras_(new QGridLayout), undo_(actionButton(commands.undo)),
      next_(actionButton(commands.nextUnit)), fast_(actionButton(commands.fast)),
      skip_(actionButton(commands.skip)),
      endTurn_(actionButton(commands.endTurn, kit::Role::Primary, "end-turn")),
      resume_(actionButton(commands.play, kit::Role::Primary, "play", tr("Resume"))),
      result_(actionButton(commands.result, kit::Role::Primary, "trophy")),
      back_(kit::button(tr("Back to the game"), "back", kit::Role::Primary)) {
    connect(back_, &QPushButton::clicked, this, &SideBar::presentRequested);
    setFixedWidth(kit::scaled(264));
    minimap_->setFixedHeight(kit::scaled(140));

    status_->setObjectName("status");
    status_->setAlignment(Qt::AlignCenter);
    status_->setMinimumHeight(kit::scaled(38));

    auto* cards = new QWidget;
    auto* stack = new QVBoxLayout(cards);
    stack->setContentsMargins(0, 0, 0, 0);
    stack->setSpacing(cardGap);
    stack->addWidget(forecast_);
    stack->addWidget(unit_);
    stack->addWidget(terrain_);
    stack->addStretch();
    stack->addWidget(sides_);

    scroller_->setWidget(cards);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* row = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(6);
    column->addWidget(minimap_);
    column->addWidget(scroller_, 1);
    column->addWidget(status_);
    column->addLayout(extras_);
    column->addLayout(row);
    for (QPushButton* button : {undo_, next_, fast_, skip_}) {
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }
    for (QPushButton* button : {endTurn_, resume_, result_, back_}) {
        button->setFocusPolicy(Qt::NoFocus);
        button->setMinimumHeight(kit::scaled(40));
        column->addWidget(button);
    }
}

void SideBar::addButton(QAction* action) {
    QPushButton* button = actionButton(action);
    button->setFocusPolicy(Qt::NoFocus);
    extraButtons_ << button;
    extras_->addWidget(button, 0, 0);
    button->setVisible(action->isVisible());
    connect(action, &QAction::visibleChanged, this, &SideBar::arrangeExtras);
    arrangeExtras();
}

void SideBar::arrangeExtras() {
    QList<QPushButton*> shown;
    for (const QPointer<QPushButton>& button : extraButtons_) {
        if (button && !button->isHidden()) {
            shown << button;
        }
    }
    for (int i = 0; i < shown.size(); ++i) {
        const bool alone = i % 2 == 0 && i + 1 == shown.size();
        extras_->removeWidget(shown[i]);
        extras_->addWidget(shown[i], i / 2, i % 2, 1, alone ? 2 : 1);
    }
}

QSize SideBar::minimumSizeHint() const {
    return QFrame::minimumSizeHint() - QSize(0, minimap_->isHidden() ? 0 : minimap_->height());
}

void SideBar::resizeEvent(QResizeEvent* event) {
    // Not now: the layout round it is still placing its items.
    QMetaObject::invokeMethod(this, &SideBar::fit, Qt::QueuedConnection);
    QFrame::resizeEvent(event);
}

void SideBar::fit() {
    // With a dock below, the cards matter more than the minimap.
    minimap_->setVisible(height() > kit::scaled(520));
    const bool tall = height() > kit::scaled(820);
    setFixedWidth(kit::scaled(tall && parentWidget()->width() > kit::scaled(1400) ? 300 : 264));
    minimap_->setFixedHeight(kit::scaled(tall ? 210 : 140));
    unit_->setRoomy(tall);
    layout()->activate();
    refreshCards();
}

void SideBar::showWhatFits(std::initializer_list<std::pair<QWidget*, bool>> cards) {
    int room = scroller_->height();
    bool first = true;
    for (const auto& [card, wanted] : cards) {
        const int height = card->hasHeightForWidth() ? card->heightForWidth(scroller_->width())
                                                     : card->sizeHint().height();
        // With a dock below, it is better to scroll than to show no unit.
        const bool shown = wanted && (first || card == unit_ || height <= room);
        card->setVisible(shown);
        if (shown) {
            room -= height + cardGap;
            first = false;
        }
    }
}

void SideBar::startOn(hex::Hex at) {
    lastHovered_ = at;
    refreshCards();
}

void SideBar::refreshCards() {
    const rules::PlayerView& view = commander_.view();
    const rules::State& known = view.known();
    const rules::Unit* subject = commander_.subject();
    const std::optional<rules::Order>& intent = commander_.intent();
    const bool attack = intent && intent->action == rules::Action::Attack;
    if (board_.cursorHex()) {
        lastHovered_ = board_.cursorHex();
    }
    std::optional<hex::Hex> at = attack ? intent->target : lastHovered_;
    if (!at || !view.field().shape().contains(*at)) {
        at = subject ? std::optional(subject->at) : std::nullopt;
    }
    const rules::Unit* unit = at && known.unitAt(*at) ? known.unitAt(*at) : subject;

    if (attack) {
        forecast_->present(known, *subject, intent->to, *unit);
    }
    if (unit) {
        const auto& goals = conductor_.match().destinations();
        const auto goal = commander_.commands() && unit->owner == view.player()
                              ? goals.find(unit->id)
                              : goals.end();
        unit_->present(view, *unit,
                       goal != goals.end() ? std::optional(goal->second) : std::nullopt);
    }
    if (at) {
        const bool moving = commander_.selection() && unit == subject &&
                            (!intent || intent->action != rules::Action::Unload);
        terrain_->present(view, *at, moving ? subject : nullptr);
    }
    showWhatFits({{forecast_, attack},
                  {unit_, unit != nullptr},
                  {terrain_, at.has_value()},
                  {sides_, true}});
}

void SideBar::refreshSides() {
    sides_->present(commander_.view(), conductor_.match().seats());
}

void SideBar::refreshStatus() {
    const ai::Match& match = conductor_.match();
    const bool away = commander_.looksAway();
    const bool over = match.state().outcome().has_value();
    const bool playing =
        conductor_.mode() != Mode::Replay && !over && !away && !peopleIn(match).empty();
    const bool mine = conductor_.awaitsOrder();
    const bool held = !mine && conductor_.isPaused();
    const auto showWhen = [](bool wanted, std::initializer_list<QWidget*> widgets) {
        for (QWidget* widget : widgets) {
            widget->setVisible(wanted);
        }
    };
    showWhen(playing && mine, {undo_, next_});
    showWhen(playing && !mine, {fast_, skip_});
    endTurn_->setVisible(playing && !held);
    resume_->setVisible(playing && held);
    back_->setVisible(away);
    kit::setRole(status_, away ? kit::Role::Strong : kit::Role::Muted);
    result_->setVisible(over && !away &&
                        (conductor_.mode() == Mode::Replay || !conductor_.isPerforming()));
    status_->setText(status());
}

QString SideBar::status() const {
    const rules::State& known = conductor_.view().known();
    if (commander_.looksAway()) {
        return detour_;
    }
    if (conductor_.awaitsOrder() || conductor_.mode() == Mode::Replay) {
        return commander_.prompt();
    }
    if (known.outcome()) {
        return tr("The game is over.");
    }
    const QString side = Wording::side(known.field(), known.toMove());
    if (conductor_.isPaused()) {
        return tr("Paused, with %1 to move.").arg(side);
    }
    if (conductor_.index() + 1 < conductor_.match().game().orderCount()) {
        return tr("What happened since your last turn…");
    }
    return tr("%1 is moving…").arg(side);
}

} // namespace hexmarch::battle
