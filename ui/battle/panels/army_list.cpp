#include "ui/battle/panels/army_list.hpp"

#include "ui/battle/orders/commander.hpp"
#include "ui/battle/wording.hpp"
#include "ui/board/pictures.hpp"
#include "ui/board/scene.hpp"
#include "ui/kit/theme.hpp"

#include <QHeaderView>
#include <QScrollBar>

namespace hexmarch::battle {
namespace {

enum ArmyColumn : std::uint8_t { ArmyUnit, ArmyHealth, ArmyFuel, ArmyAmmo, ArmyState };

/// Sorts by the number behind each cell, not by its text.
class ArmyRow : public QTreeWidgetItem {
public:
    using QTreeWidgetItem::QTreeWidgetItem;

    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->sortColumn();
        return data(column, Qt::UserRole).toInt() < other.data(column, Qt::UserRole).toInt();
    }
};

} // namespace

ArmyList::ArmyList(Commander& commander) : commander_(commander) {
    setAccessibleName(tr("Army list"));
    setHeaderLabels({tr("Unit"), tr("Health"), tr("Fuel"), tr("Ammo"), tr("State")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIconSize({kit::scaled(26), kit::scaled(26)});
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(ArmyUnit, QHeaderView::Stretch);
    setMinimumWidth(kit::scaled(400));
    setStyleSheet("QTreeView::item { padding: 1px 2px; }");
    for (int column = ArmyHealth; const int width : {60, 56, 58, 72}) {
        header()->resizeSection(column++, kit::scaled(width));
    }
    setSortingEnabled(true);
    sortByColumn(ArmyUnit, Qt::AscendingOrder);
    const auto go = [this](const QTreeWidgetItem* item) {
        commander_.pick(item->data(ArmyUnit, Qt::UserRole).toInt());
        emit picked();
    };
    connect(this, &QTreeWidget::itemClicked, this, go);
    connect(this, &QTreeWidget::itemActivated, this, go);
}

void ArmyList::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    refresh();
}

void ArmyList::refresh() {
    if (!isVisible()) {
        return;
    }
    const rules::PlayerView& view = commander_.view();
    const rules::State& known = view.known();
    QList<QTreeWidgetItem*> rows;
    for (const rules::Unit& unit : known.units()) {
        if (unit.owner != view.player()) {
            continue;
        }
        const rules::UnitType& type = known.typeOf(unit);
        const int state = unit.aboard() ? 3 : unit.territory ? 1 : unit.canAct() ? 0 : 2;
        const QStringList states{tr("Ready"), tr("On guard"), tr("Done"), tr("Aboard")};
        auto* row = new ArmyRow({Wording::tag(known, unit), QString::number(unit.hp),
                                 Wording::stock(unit.fuel, type.fuel),
                                 Wording::stock(unit.ammo, type.ammo), states[state]});
        row->setIcon(ArmyUnit, board::unitIcon(type.look, unit.owner));
        const int endless = std::numeric_limits<int>::max();
        for (int column = 0; const int key : {unit.id, unit.hp, type.fuel > 0 ? unit.fuel : endless,
                                              type.ammo > 0 ? unit.ammo : endless, state}) {
            row->setData(column++, Qt::UserRole, key);
        }
        const board::Piece piece = board::pieceOf(unit, known.rules());
        row->setForeground(ArmyFuel, piece.lowFuel ? kit::colour::bad : kit::colour::text);
        row->setForeground(ArmyAmmo, piece.lowAmmo ? kit::colour::bad : kit::colour::text);
        row->setForeground(ArmyState, state == 0 ? kit::colour::good : kit::colour::muted);
        rows << row;
    }
    const int scrolled = verticalScrollBar()->value();
    clear();
    addTopLevelItems(rows);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace hexmarch::battle
