#include "ui/battle/panels/timeline.hpp"

#include "ui/battle/commands.hpp"
#include "ui/battle/conductor.hpp"
#include "ui/battle/people.hpp"
#include "ui/battle/wording.hpp"
#include "ui/board/pictures.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPushButton>
#include <QSlider>
#include <QStyle>
#include <QToolButton>

namespace hexmarch::battle {
namespace {

/// Goes straight to where it is clicked, where a stock slider would step towards it.
class Scrubber : public QSlider {
public:
    Scrubber() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        constexpr int inset = 8;
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - inset,
                                                 width() - (2 * inset)));
        QSlider::mousePressEvent(event);
    }
};

} // namespace

Timeline::Timeline(Conductor& conductor, const Commands& commands)
    : conductor_(conductor), commands_(commands), slider_(new Scrubber),
      position_(kit::label({}, kit::Role::Muted)), viewpoint_(new QComboBox),
      takeOver_(kit::button(tr("Take over"), "person")) {
    kit::setRole(this, kit::Role::Bar);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const rules::Battlefield& field = conductor.match().game().field();
    slider_->setAccessibleName(tr("Timeline"));
    viewpoint_->setAccessibleName(tr("Whose view"));
    viewpoint_->setToolTip(tr("Whose view"));
    viewpoint_->setMaximumWidth(kit::scaled(170));
    viewpoint_->addItem(kit::icon("eye"), tr("All sides"));
    for (rules::PlayerId player = 0; player < field.playerCount(); ++player) {
        viewpoint_->addItem(board::emblemIcon(player), Wording::side(field, player));
    }
    takeOver_->setObjectName("take over");
    takeOver_->setToolTip(tr("Play on from here"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(2);
    controls_ = {{slider_, true, 0}, {takeOver_, true, 0}, {position_, false, 860}};
    for (QAction* action : {commands.toStart, commands.turnBack, commands.orderBack, commands.play,
                            commands.orderOn, commands.turnOn, commands.toEnd, commands.fast}) {
        QToolButton* button = kit::toolButton(action);
        row->addWidget(button);
        const bool live = action == commands.play || action == commands.orderOn ||
                          action == commands.turnOn || action == commands.fast;
        const bool spare =
            action != commands.play && action != commands.orderBack && action != commands.orderOn;
        controls_.push_back({button, !live, spare ? 700 : 0});
    }
    for (QWidget* widget :
         std::initializer_list<QWidget*>{slider_, position_, viewpoint_, takeOver_}) {
        widget->setFocusPolicy(Qt::TabFocus);
        row->addSpacing(8);
        row->addWidget(widget, widget == slider_ ? 1 : 0);
    }

    const auto seekBy = [this](int orders) {
        conductor_.pause();
        conductor_.seek(conductor_.index() + orders);
    };
    const int far = std::numeric_limits<int>::max() / 2;
    connect(commands.toStart, &QAction::triggered, this, [=] { seekBy(-far); });
    connect(commands.toEnd, &QAction::triggered, this, [=] { seekBy(far); });
    connect(commands.orderBack, &QAction::triggered, this, [=] { seekBy(-1); });
    connect(commands.orderOn, &QAction::triggered, &conductor, &Conductor::stepDecision);
    connect(commands.turnBack, &QAction::triggered, this, [this] { seekTurn(-1); });
    connect(commands.turnOn, &QAction::triggered, this, [this] { seekTurn(1); });
    connect(slider_, &QSlider::sliderPressed, &conductor, &Conductor::pause);
    connect(slider_, &QSlider::valueChanged, &conductor, &Conductor::seek);
    connect(viewpoint_, &QComboBox::activated, this, [this](int item) {
        conductor_.follow(item > 0 ? std::optional(item - 1) : std::nullopt);
    });
    connect(takeOver_, &QPushButton::clicked, this, &Timeline::offerTakeOver);
}

void Timeline::refresh() {
    const ai::Match& match = conductor_.match();
    const bool replay = conductor_.mode() == Mode::Replay;
    const bool watching = replay || (peopleIn(match).empty() && !match.state().outcome());
    const int index = conductor_.index();
    const int count = match.game().orderCount();
    setVisible(watching && wanted_);
    showWhatFits();
    for (QAction* action : {commands_.toStart, commands_.turnBack, commands_.orderBack}) {
        action->setEnabled(replay && index > 0);
    }
    commands_.toEnd->setEnabled(replay && index < count);
    for (QAction* action : {commands_.orderOn, commands_.turnOn}) {
        action->setEnabled(watching && (!replay || index < count));
    }
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(count);
    slider_->setValue(index);
    position_->setText(replay ? tr("Order %1 of %2").arg(index).arg(count)
                              : tr("Orders played: %1").arg(index));
    // Wide enough for the last order, so that the slider stays still under the mouse.
    position_->setMinimumWidth(
        position_->fontMetrics().horizontalAdvance(tr("Order %1 of %2").arg(count).arg(count)) + 4);
    viewpoint_->setCurrentIndex(conductor_.seat().value_or(-1) + 1);
    takeOver_->setEnabled(!conductor_.view().known().outcome());
}

void Timeline::setWanted(bool wanted) {
    wanted_ = wanted;
    refresh();
}

void Timeline::resizeEvent(QResizeEvent* event) {
    showWhatFits();
    QFrame::resizeEvent(event);
}

void Timeline::showWhatFits() {
    for (const auto& [widget, replayOnly, room] : controls_) {
        widget->setVisible((!replayOnly || conductor_.mode() == Mode::Replay) &&
                           width() >= kit::scaled(room));
    }
}

void Timeline::seekTurn(int direction) {
    if (conductor_.mode() != Mode::Replay) {
        conductor_.stepTurn();
        return;
    }
    const std::span<const rules::Entry> history = conductor_.match().game().history();
    int index = conductor_.index() + direction;
    while (index > 0 && index < std::ssize(history) &&
           history[index - 1].order.action != rules::Action::End) {
        index += direction;
    }
    conductor_.seek(index);
}

void Timeline::offerTakeOver() {
    conductor_.pause();
    const rules::State& known = conductor_.view().known();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (rules::PlayerId player = 0; player < known.field().playerCount(); ++player) {
        if (known.alive(player)) {
            menu->addAction(
                board::emblemIcon(player),
                kit::plainCaption(tr("Play on as %1").arg(Wording::side(known.field(), player))),
                this, [this, player] { conductor_.takeOver(player); });
        }
    }
    menu->popup(takeOver_->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
}

} // namespace hexmarch::battle
