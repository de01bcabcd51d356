#include "ui/battle/panels/log_list.hpp"

#include "core/rules/witness.hpp"
#include "ui/battle/conductor.hpp"
#include "ui/battle/show/narrator.hpp"
#include "ui/board/sides.hpp"
#include "ui/kit/theme.hpp"

namespace hexmarch::battle {

LogList::LogList(const Conductor& conductor) : conductor_(conductor) {
    setAccessibleName(tr("Log"));
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&conductor, &Conductor::indexChanged, this, &LogList::catchUp);
    connect(&conductor, &Conductor::rewound, this, &LogList::forget);
    const auto point = [this](const QListWidgetItem* item) {
        if (const QVariant at = item->data(Qt::UserRole); at.isValid()) {
            emit pointed({at.toPoint().x(), at.toPoint().y()});
        }
    };
    connect(this, &QListWidget::itemClicked, this, point);
    connect(this, &QListWidget::itemActivated, this, point);
}

void LogList::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    catchUp();
}

void LogList::forget() {
    moment_.reset();
    catchUp();
}

void LogList::catchUp() {
    constexpr int keptOrders = 120;
    constexpr int keptLines = 300;
    if (!isVisible()) {
        return;
    }
    const rules::Game& game = conductor_.match().game();
    const int index = conductor_.index();
    if (!moment_ || told_ > index || told_ < index - keptOrders || viewer_ != conductor_.viewer()) {
        clear();
        viewer_ = conductor_.viewer();
        told_ = std::max(0, index - keptOrders);
        moment_ = game.at(told_);
        if (told_ == 0) {
            tell(moment_->state(), {rules::event::TurnStarted{moment_->state().toMove(), 1}});
        }
    }
    for (; told_ < index; ++told_) {
        const rules::Entry& entry = game.history()[told_];
        if (viewer_) {
            tell(moment_->view(*viewer_).known(),
                 rules::witness(moment_->state(), entry.events, *viewer_));
        } else {
            tell(moment_->state(), entry.events);
        }
        if (!moment_->play(entry.order)) {
            break;
        }
    }
    while (count() > keptLines) {
        delete takeItem(0);
    }
    scrollToBottom();
}

void LogList::tell(rules::State known, const rules::Events& witnessed) {
    for (const LogLine& line : Narrator::tell(std::move(known), witnessed)) {
        auto* item = new QListWidgetItem(
            line.side ? board::emblemText(*line.side) + ' ' + line.text : line.text, this);
        item->setForeground(board::sideTextColour(line.side));
        if (line.heading) {
            item->setFont(kit::font(kit::Role::Heading));
        }
        if (line.at) {
            item->setData(Qt::UserRole, QPoint(line.at->x, line.at->y));
        }
    }
}

} // namespace hexmarch::battle
