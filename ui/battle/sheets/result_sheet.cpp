#include "ui/battle/sheets/result_sheet.hpp"

#include "core/base/overloaded.hpp"
#include "ui/battle/panels/action_button.hpp"
#include "ui/battle/panels/cards.hpp"
#include "ui/battle/sheets/plot.hpp"
#include "ui/battle/wording.hpp"
#include "ui/board/pictures.hpp"
#include "ui/board/sides.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hexmarch::battle {
namespace {

struct Tally {
    int built = 0;
    int lost = 0;
    int captured = 0;
    int spent = 0;
};

std::vector<Tally> talliesOf(const rules::Game& game) {
    namespace event = rules::event;
    std::vector<Tally> tallies(game.field().playerCount());
    std::map<rules::UnitId, rules::PlayerId> owners;
    const Overloaded count{
        [&](const event::Arrived& e) { owners[e.unit.id] = e.unit.owner; },
        [&](const event::Built& e) {
            owners[e.unit.id] = e.unit.owner;
            ++tallies[e.unit.owner].built;
            tallies[e.unit.owner].spent += e.cost;
        },
        [&](const event::Destroyed& e) {
            tallies[owners[e.unit]].lost += e.how != event::Loss::Disbanded ? 1 : 0;
        },
        [&](const event::Captured& e) {
            if (e.owner) {
                ++tallies[*e.owner].captured;
            }
        },
        [](const auto&) {},
    };
    const auto countAll = [&](const rules::Events& events) {
        for (const rules::Event& happening : events) {
            std::visit(count, happening);
        }
    };
    countAll(game.openingEvents());
    for (const rules::Entry& entry : game.history()) {
        countAll(entry.events);
    }
    return tallies;
}

QString winnersOf(const rules::State& end) {
    QStringList winners;
    for (rules::PlayerId player = 0; player < end.field().playerCount(); ++player) {
        if (end.outcome()->winners[player]) {
            winners << Wording::side(end.field(), player);
        }
    }
    return Wording::list(winners);
}

} // namespace

std::optional<bool> personWon(const ai::Match& match) {
    const std::optional<rules::Outcome>& outcome = match.state().outcome();
    if (outcome && outcome->winners.none()) {
        return std::nullopt;
    }
    std::optional<bool> won;
    for (rules::PlayerId player = 0; player < std::ssize(match.seats()); ++player) {
        if (match.isHuman(player)) {
            won = won.value_or(false) || (outcome && outcome->winners[player]);
        }
    }
    return won;
}

ResultSheet::ResultSheet(const ai::Match& match, const QString& note, const QList<QAction*>& extras,
                         QWidget* screen)
    : Sheet(screen, QColor(12, 9, 7, 190)) {
    const bool lost = personWon(match) == false;
    auto* sign = new QLabel;
    setPicture(
        sign, lost ? kit::icon("flag", kit::colour::bad) : kit::icon("trophy", kit::colour::accent),
        64);
    QLabel* top = kit::paragraph(headline(match), kit::Role::Title);
    top->setObjectName("headline");
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addWidget(top);
    if (lost && match.state().outcome() && match.seats().size() > 2) {
        words->addWidget(kit::paragraph(tr("Victory for %1").arg(winnersOf(match.state()))));
    }
    words->addWidget(kit::paragraph(cause(match.game()), kit::Role::Muted));
    if (!note.isEmpty()) {
        words->addWidget(kit::paragraph(note, kit::Role::Good));
    }
    words->addStretch();
    auto* head = new QHBoxLayout;
    head->setSpacing(16);
    head->addWidget(sign);
    head->addLayout(words, 1);
    head->addLayout(table(match));

    const auto days = match.game().standingsByDay();
    auto* plots = new QHBoxLayout;
    plots->addWidget(plotOf(days, &rules::Standing::income, tr("Income"), tr("Day")));
    plots->addWidget(plotOf(days, &rules::Standing::army, tr("Army value"), tr("Day")));
    plots->addWidget(plotOf(days, &rules::Standing::properties, tr("Properties"), tr("Day")));

    QFrame* card = kit::card();
    card->setMaximumSize(kit::scaled(1180),
                         kit::scaled(480 + (22 * static_cast<int>(match.seats().size()))));
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(24, 20, 24, 20);
    column->setSpacing(16);
    column->addLayout(head);
    column->addLayout(plots, 1);
    column->addLayout(buttons(match.state().outcome().has_value(), extras));
    auto* frame = new QGridLayout(this);
    frame->setContentsMargins(24, 16, 24, 16);
    frame->addWidget(card);
    connect(this, &Sheet::escaped, this, &ResultSheet::dismissed);
    present(first_);
}

QString ResultSheet::headline(const ai::Match& match) {
    const std::optional<rules::Outcome>& outcome = match.state().outcome();
    const std::optional<bool> won = personWon(match);
    if (won == false) {
        return tr("Defeat");
    }
    if (outcome->winners.none()) {
        return tr("A draw");
    }
    bool personLost = false;
    for (rules::PlayerId player = 0; player < std::ssize(match.seats()); ++player) {
        personLost |= !outcome->winners[player] && match.isHuman(player);
    }
    return won && !personLost ? tr("Victory") : tr("Victory for %1").arg(winnersOf(match.state()));
}

QString ResultSheet::cause(const rules::Game& game) {
    const int day = game.history().empty() ? 1 : game.history().back().day;
    if (!game.state().outcome()) {
        return tr("You are out on day %1. The others fight on.").arg(day);
    }
    switch (game.state().outcome()->ending) {
    case rules::Ending::Hq:
        return tr("The HQ fell on day %1.").arg(day);
    case rules::Ending::Rout:
        return tr("The last unit fell on day %1.").arg(day);
    case rules::Ending::Goal:
        return tr("The map's goal was reached on day %1.").arg(day);
    case rules::Ending::Days:
        return tr("Time ran out after day %1: most properties win, then army value.").arg(day);
    case rules::Ending::Forfeit:
        return tr("The game was given up on day %1.").arg(day);
    }
    return {};
}

QLayout* ResultSheet::table(const ai::Match& match) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(kit::scaled(14));
    grid->setVerticalSpacing(2);
    for (int column = 2;
         const QString& title : {tr("Captured"), tr("Built"), tr("Lost"), tr("Spent")}) {
        grid->addWidget(kit::label(title, kit::Role::Caption), 0, column++,
                        Qt::AlignRight | Qt::AlignBottom);
    }
    for (rules::PlayerId player = 0; const Tally& tally : talliesOf(match.game())) {
        const int row = player + 1;
        auto* emblem = new QLabel;
        setPicture(emblem, board::emblemIcon(player), 20);
        QLabel* name = kit::label(Wording::side(match.game().field(), player), kit::Role::Strong);
        name->setStyleSheet("color: " + board::sideTextColour(player++).name());
        name->setMaximumWidth(kit::scaled(200));
        grid->addWidget(emblem, row, 0);
        grid->addWidget(name, row, 1);
        for (int column = 2;
             const int figure : {tally.captured, tally.built, tally.lost, tally.spent}) {
            grid->addWidget(kit::label(kit::number(figure)), row, column++, Qt::AlignRight);
        }
    }
    return grid;
}

QLayout* ResultSheet::buttons(bool over, const QList<QAction*>& extras) {
    auto* row = new QHBoxLayout;
    const auto add = [&](QPushButton* button) {
        button->setMinimumHeight(kit::scaled(38));
        row->addWidget(button);
        return button;
    };
    const auto addOwn = [&](QPushButton* button, const char* name, void (ResultSheet::*signal)()) {
        add(button)->setObjectName(name);
        connect(button, &QPushButton::clicked, this, [this, signal] {
            emit dismissed();
            if (signal) {
                emit(this->*signal)();
            }
        });
        return button;
    };
    const auto leads = [](const QAction* action) {
        return action->isVisible() && action->isEnabled() &&
               action->priority() == QAction::HighPriority;
    };
    const auto lead = std::ranges::find_if(extras, leads);
    const auto addExtra = [&](QAction* action, kit::Role role) {
        QPushButton* button = add(actionButton(action, role));
        disconnect(button, &QPushButton::clicked, action, nullptr);
        connect(button, &QPushButton::clicked, action, [this, action] {
            emit dismissed();
            action->trigger();
        });
        return button;
    };
    addOwn(kit::button(over ? tr("See the board") : tr("Watch the rest"), "map"), "board", nullptr);
    addOwn(kit::button(tr("Watch the replay"), "play"), "replay", &ResultSheet::replayRequested);
    for (QAction* action : extras) {
        if (lead == extras.end() || action != *lead) {
            addExtra(action, kit::Role::Plain);
        }
    }
    row->addStretch();
    addOwn(kit::button(tr("Rematch"), "restart"), "rematch", &ResultSheet::rematchRequested);
    first_ = addOwn(kit::button(tr("Leave"), "home",
                                lead == extras.end() ? kit::Role::Primary : kit::Role::Plain),
                    "leave", &ResultSheet::leaveRequested);
    if (lead != extras.end()) {
        first_ = addExtra(*lead, kit::Role::Primary);
    }
    return row;
}

} // namespace hexmarch::battle
