#include "ui/shell/skirmish/side_table.hpp"

#include "core/io/limits.hpp"
#include "ui/board/pictures.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/skirmish/seat_picker.hpp"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace hexmarch::shell {

SideTable::SideTable(const rules::Map& map, const std::vector<std::string>& seats) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 8, 12, 10);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(2, 1);
    grid->addWidget(kit::label(tr("Side"), kit::Role::Caption), 0, 0, 1, 2);
    int column = 2;
    for (const QString& title : {tr("Played by"), tr("Team"), tr("Funds"), tr("Handicap")}) {
        grid->addWidget(kit::label(title, kit::Role::Caption), 0, column++);
    }
    for (rules::PlayerId player = 0; player < std::ssize(map.players); ++player) {
        auto* emblem = new QLabel;
        emblem->setPixmap(board::emblemIcon(player).pixmap(QSize(24, 24), devicePixelRatio()));
        QLabel* name = kit::label({}, kit::Role::Strong);
        name->setText(QFontMetrics(kit::font(kit::Role::Strong))
                          .elidedText(kit::text(rules::nameOfSide(map, player)), Qt::ElideRight,
                                      kit::scaled(120)));
        const Row row = rows_.emplace_back(makeRow(map, player));
        row.seat->setSeat(seats[player]);
        column = 0;
        for (QWidget* cell : std::initializer_list<QWidget*>{emblem, name, row.seat, row.team,
                                                             row.funds, row.income}) {
            grid->addWidget(cell, player + 1, column++);
        }
    }
}

SideTable::Row SideTable::makeRow(const rules::Map& map, rules::PlayerId player) {
    const rules::Side& side = map.players[player];
    const QString name = kit::text(rules::nameOfSide(map, player));
    const Row row{new SeatPicker(name), new QComboBox, new QSpinBox, new QSpinBox};

    row.team->setAccessibleName(tr("The team of %1").arg(name));
    row.team->addItem(tr("Alone"));
    int teams = std::max(2, static_cast<int>(map.players.size()) / 2);
    for (const rules::Side& other : map.players) {
        teams = std::max(teams, other.team.value_or(0));
    }
    for (int team = side.team == 0 ? 0 : 1; team <= teams; ++team) {
        row.team->addItem(tr("Team %1").arg(team), team);
    }
    row.team->setCurrentIndex(side.team ? row.team->findData(*side.team) : 0);

    row.funds->setAccessibleName(tr("The starting funds of %1").arg(name));
    row.funds->setRange(0, rules::maxFunds);
    row.funds->setSingleStep(1000);
    row.funds->setValue(side.funds);
    row.funds->setFixedWidth(kit::scaled(92));

    row.income->setAccessibleName(tr("The handicap of %1").arg(name));
    row.income->setToolTip(tr("The share of the usual income that this side gets"));
    row.income->setRange(0, io::maxIncomePercent);
    row.income->setSingleStep(10);
    row.income->setSuffix("%");
    row.income->setValue(side.income);

    connect(row.seat, &SeatPicker::changed, this, &SideTable::changed);
    connect(row.team, &QComboBox::currentIndexChanged, this, &SideTable::changed);
    return row;
}

void SideTable::applyTo(rules::Map& map) const {
    for (std::size_t player = 0; player < rows_.size(); ++player) {
        const Row& row = rows_[player];
        rules::Side& side = map.players[player];
        side.team = row.team->currentIndex() > 0 ? std::optional(row.team->currentData().toInt())
                                                 : std::nullopt;
        side.funds = row.funds->value();
        side.income = row.income->value();
    }
}

Result<std::vector<std::string>> SideTable::seats() const {
    std::vector<std::string> all;
    for (const Row& row : rows_) {
        Result<std::string> seat = row.seat->seat();
        if (!seat) {
            return failure(seat.error());
        }
        all.push_back(std::move(*seat));
    }
    return all;
}

} // namespace hexmarch::shell
