#include "ui/battle/panels/matchup_strips.hpp"

#include "ui/battle/orders/matchups.hpp"
#include "ui/battle/panels/cards.hpp"
#include "ui/board/pictures.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QGridLayout>
#include <QLabel>

namespace hexmarch::battle {
namespace {

constexpr int stripPicture = 36;

} // namespace

MatchupStrips::MatchupStrips() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setSpacing(2);
    grid->setColumnStretch(0, 1);
    for (int row = 0; const QString& title : {tr("Beats"), tr("Beaten by")}) {
        grid->addWidget(kit::label(title, kit::Role::Caption), row, 0);
        for (int column = 1; QLabel * &picture : pictures_[row]) {
            picture = new QLabel;
            picture->setFixedSize(kit::scaled(stripPicture), kit::scaled(stripPicture));
            grid->addWidget(picture, row, column++);
        }
        ++row;
    }
}

void MatchupStrips::present(const rules::Battlefield& field, rules::TypeId type,
                            rules::PlayerId owner) {
    const Matchups matchups = matchupsOf(field, type);
    for (int row = 0; const auto* types : {&matchups.beats, &matchups.beatenBy}) {
        for (std::size_t column = 0; QLabel * picture : pictures_[row++]) {
            if (column < types->size()) {
                const rules::UnitType& other = field.rules().units[(*types)[column]];
                setPicture(picture, board::unitIcon(other.look, firstEnemyOf(field, owner)),
                           stripPicture);
                picture->setAccessibleName(kit::content(other.title));
            } else {
                picture->clear();
                picture->setText(column == 0 ? QString("–") : QString());
                picture->setAccessibleName({});
            }
            picture->setToolTip(column++ < types->size() ? kit::plainTip(picture->accessibleName())
                                                         : QString());
        }
    }
}

} // namespace hexmarch::battle
