#include "ui/battle/panels/top_bar.hpp"

#include "core/rules/standing.hpp"
#include "ui/battle/commands.hpp"
#include "ui/battle/panels/cards.hpp"
#include "ui/battle/show/landmarks.hpp"
#include "ui/battle/wording.hpp"
#include "ui/board/pictures.hpp"
#include "ui/board/sides.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace hexmarch::battle {

TopBar::TopBar(const Commands& commands)
    : day_(kit::label({}, kit::Role::Heading)), emblem_(new QLabel),
      side_(kit::label({}, kit::Role::Strong)), funds_(kit::label({}, kit::Role::Strong)),
      income_(kit::label({}, kit::Role::Good)), economy_(new QWidget), objective_(kit::paragraph()),
      wave_(kit::label({}, kit::Role::Bad)) {
    kit::setRole(this, kit::Role::Bar);
    const auto sign = [](const QString& name, const QString& tip) {
        auto* label = new QLabel;
        setPicture(label, kit::icon(name, kit::colour::accent), 18);
        label->setToolTip(tip);
        label->setAccessibleName(tip);
        return label;
    };
    const int gap = kit::scaled(14);
    side_->setMaximumWidth(kit::scaled(160));
    income_->setToolTip(tr("Income each day"));

    auto* economy = new QHBoxLayout(economy_);
    economy->setContentsMargins(gap, 0, 0, 0);
    economy->setSpacing(6);
    economy->addWidget(sign("coins", tr("Funds")));
    economy->addWidget(funds_);
    economy->addWidget(income_);
    economy->addSpacing(gap);
    economy->addWidget(sign("town", tr("Properties held")));
    for (int player = 0; player < rules::maxPlayers; ++player) {
        holdings_[player] = kit::label({}, kit::Role::Strong);
        holdings_[player]->setStyleSheet("color: " + board::sideTextColour(player).name());
        economy->addWidget(holdings_[player]);
    }

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(6);
    row->addWidget(kit::toolButton(commands.menu));
    row->addWidget(day_);
    row->addSpacing(gap);
    row->addWidget(emblem_);
    row->addWidget(side_);
    row->addWidget(economy_);
    row->addSpacing(gap);
    row->addWidget(sign("flag", tr("Objective")));
    row->addWidget(objective_, 1);
    row->addWidget(wave_);
    auto* help = new QAction(kit::icon("help"), tr("Help"), this);
    connect(help, &QAction::triggered, this, &TopBar::helpRequested);
    for (QAction* action :
         {commands.danger, commands.army, commands.log, commands.encyclopedia, help}) {
        row->addWidget(kit::toolButton(action));
    }
}

void TopBar::present(const rules::PlayerView& view) {
    const rules::State& known = view.known();
    const rules::Map& map = view.field().map();
    const rules::PlayerId player = view.player();
    day_->setText(
        map.goal.days
            ? tr("Day %1 of %2").arg(std::min(known.day(), *map.goal.days)).arg(*map.goal.days)
            : tr("Day %1").arg(known.day()));
    setPicture(emblem_, board::emblemIcon(player), 24);
    side_->setText(Wording::side(view.field(), player));
    funds_->setText(kit::number(known.funds(player)));
    income_->setText("+" + kit::number(rules::standingOf(known, player).income));
    economy_->setVisible(!known.properties().empty() && (map.building || map.capturing));
    presentHoldings(view);
    objective_->setText(kit::text(rules::objectiveOf(view.field(), player)));
    const std::optional<int> wave = nextWaveDay(known);
    wave_->setText(wave ? tr("Next wave: day %1").arg(*wave) : QString());
    wave_->setVisible(wave.has_value());
}

void TopBar::presentHoldings(const rules::PlayerView& view) {
    const rules::State& known = view.known();
    for (rules::PlayerId player = 0; player < rules::maxPlayers; ++player) {
        const bool playing = player < view.field().playerCount() && known.alive(player);
        holdings_[player]->setVisible(playing);
        if (!playing) {
            continue;
        }
        const rules::Standing standing = rules::standingOf(known, player);
        const QString side = Wording::side(view.field(), player);
        const QString count = QString::number(standing.properties);
        const std::optional<int> funds = view.funds(player);
        const QString tip =
            funds ? tr("%1: properties %2, funds %3, army value %4")
                        .arg(side, count, kit::number(*funds), kit::number(standing.army))
                  : tr("%1: properties %2, as last seen").arg(side, count);
        holdings_[player]->setText(board::emblemText(player) + QChar(0x2009) + count);
        holdings_[player]->setToolTip(kit::plainTip(tip));
        holdings_[player]->setAccessibleName(tip);
    }
}

} // namespace hexmarch::battle
