#include "ui/battle/panels/sides_card.hpp"

#include "core/ai/match.hpp"
#include "core/ai/roster.hpp"
#include "core/arena/seat.hpp"
#include "core/rules/standing.hpp"
#include "ui/battle/panels/cards.hpp"
#include "ui/battle/wording.hpp"
#include "ui/board/pictures.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QGridLayout>
#include <QLabel>

namespace hexmarch::battle {

SidesCard::SidesCard(int sides) {
    QGridLayout* grid = cardGrid(this, tr("Sides"));
    grid->setHorizontalSpacing(8);
    grid->addWidget(kit::label(tr("Sides"), kit::Role::Caption), 0, 0, 1, 2);
    grid->addWidget(kit::label(tr("Units"), kit::Role::Caption), 0, 2, Qt::AlignRight);
    grid->addWidget(kit::label(tr("Value"), kit::Role::Caption), 0, 3, Qt::AlignRight);
    for (int player = 0; player < sides; ++player) {
        const Row& row =
            rows_.emplace_back(new QLabel, kit::shortened({}), kit::label(), kit::label());
        setPicture(row.emblem, board::emblemIcon(player), 16);
        row.name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(row.emblem, player + 1, 0);
        grid->addWidget(row.name, player + 1, 1);
        grid->addWidget(row.units, player + 1, 2, Qt::AlignRight);
        grid->addWidget(row.army, player + 1, 3, Qt::AlignRight);
    }
}

QString SidesCard::playerIn(const std::string& seat) {
    if (seat == ai::humanSeat) {
        return tr("Person");
    }
    const arena::Seat parsed = arena::parseSeat(seat).value_or(arena::Seat());
    const auto rung = std::ranges::find(ai::ladder(), parsed.name, &ai::Rung::seat);
    if (rung != ai::ladder().end()) {
        return kit::text(rung->title);
    }
    return parsed.command.empty() ? tr("Computer") : tr("Bot");
}

void SidesCard::present(const rules::PlayerView& view, const std::vector<std::string>& seats) {
    const rules::State& known = view.known();
    const int count = std::min(view.field().playerCount(), static_cast<int>(rows_.size()));
    for (rules::PlayerId player = 0; player < count; ++player) {
        const Row& row = rows_[player];
        const QString side = Wording::side(view.field(), player);
        const bool ally = player != view.player() && !view.isEnemy(player);
        const QString name = side + " · " + playerIn(seats[player]);
        row.name->setText(ally ? side + " · " + tr("Ally") : name);
        row.name->setToolTip(kit::plainTip(ally ? tr("%1, your ally").arg(name) : name));
        kit::setRole(row.name, player == known.toMove() ? kit::Role::Strong : kit::Role::Plain);
        const bool secret = view.fogged() && view.isEnemy(player);
        const auto figure = [&](int value) {
            return !known.alive(player) ? QString("–") : secret ? QString("?") : kit::number(value);
        };
        row.units->setText(figure(known.unitCount(player)));
        row.army->setText(figure(rules::standingOf(known, player).army));
        for (QLabel* label : {row.emblem, row.name, row.units, row.army}) {
            label->setEnabled(known.alive(player));
        }
    }
}

} // namespace hexmarch::battle
