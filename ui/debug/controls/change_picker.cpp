#include "ui/debug/controls/change_picker.hpp"

#include "ui/board/pictures.hpp"
#include "ui/debug/model/branch.hpp"
#include "ui/debug/model/wording.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"

#include <QMenu>

namespace hexmarch::debug {

ChangePicker::ChangePicker(const rules::Battlefield& real, QWidget* parent)
    : QPushButton(parent), real_(real.shared_from_this()) {
    setObjectName("change");
    setAccessibleName(tr("What a click on the board does"));
    setToolTip(accessibleName());

    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* all = new QMenu(this);
    setMenu(all);
    offer(all, board::terrainIcon(rules::Terrain::Cliff), tr("Block a hex"), Kind::Block)
        ->trigger();
    offer(all, kit::icon("move"), tr("Move a unit"), Kind::Move);
    offer(all, kit::icon("eraser"), tr("Remove a unit"), Kind::Remove);
    offer(all, kit::icon("flag"), tr("Change an owner"), Kind::Owner);
    QMenu* terrains = all->addMenu(kit::icon("brush"), tr("Lay terrain"));
    for (const rules::Terrain terrain : rules::allTerrains) {
        if (terrain != rules::Terrain::Void && !rules::isProperty(terrain)) {
            offer(terrains, board::terrainIcon(terrain),
                  tr("Lay %1").arg(kit::text(rules::labelOf(terrain))), Kind::Terrain,
                  static_cast<int>(terrain));
        }
    }
    for (rules::PlayerId side = 0; side < real.playerCount(); ++side) {
        QMenu* units =
            all->addMenu(kit::icon("plus"),
                         kit::plainCaption(tr("Add a unit for %1").arg(sideText(real, side))));
        for (rules::TypeId type = 0; type < std::ssize(real.rules().units); ++type) {
            const rules::UnitType& unit = real.rules().units[type];
            offer(units, board::unitIcon(unit.look, side),
                  tr("Add: %1").arg(kit::text(rules::labelOf(unit))), Kind::Add, type, side);
        }
    }
}

QAction* ChangePicker::offer(QMenu* menu, const QIcon& icon, const QString& title, Kind kind,
                             int what, rules::PlayerId owner) {
    return menu->addAction(icon, kit::plainCaption(title), this, [=, this] {
        kind_ = kind;
        what_ = what;
        owner_ = owner;
        lifted_.reset();
        setIcon(icon);
        setText(kit::plainCaption(title));
    });
}

std::optional<Result<rules::Moment>> ChangePicker::apply(const rules::Moment& moment, Hex at) {
    const rules::State& state = moment.state();
    switch (kind_) {
    case Kind::Block:
        return withTerrain(moment, at,
                           state.field().terrain(at) == rules::Terrain::Cliff
                               ? real_->terrain(at)
                               : rules::Terrain::Cliff);
    case Kind::Move:
        if (state.unitAt(at)) {
            lifted_ = at;
            return std::nullopt;
        }
        return withUnitMoved(moment, std::exchange(lifted_, std::nullopt).value_or(at), at);
    case Kind::Remove:
        return withoutUnitAt(moment, at);
    case Kind::Owner:
        return withNextOwner(moment, at);
    case Kind::Terrain:
        return withTerrain(moment, at, static_cast<rules::Terrain>(what_));
    case Kind::Add:
        return withNewUnit(moment, at, what_, owner_);
    }
    return std::nullopt;
}

} // namespace hexmarch::debug
