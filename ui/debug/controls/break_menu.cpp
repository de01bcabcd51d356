#include "ui/battle/battle_screen.hpp"
#include "ui/debug/controls/menus.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/debug/model/wording.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QWidgetAction>

namespace hexmarch::debug {

namespace {

/// An entry that is ticked while `value` is in the set.
template <class Value>
void addMembership(QMenu* menu, const QString& title, std::set<Value>& set, Value value,
                   BreakMenu* owner) {
    QAction* action = menu->addAction(kit::plainCaption(title), owner, [&set, value, owner] {
        if (set.erase(value) == 0) {
            set.insert(value);
        }
        emit owner->changed();
    });
    action->setCheckable(true);
    action->setChecked(set.contains(value));
}

} // namespace

BreakMenu::BreakMenu(Inspector& inspector, QWidget* parent)
    : QMenu(tr("Break"), parent), inspector_(inspector) {
    setObjectName("breakMenu");
    connect(this, &QMenu::aboutToShow, this, &BreakMenu::fill);
}

void BreakMenu::addUnit(QMenu* menu, const rules::Unit& unit) {
    addMembership(menu, kit::text(rules::labelOf(unit, inspector_.match().state().rules())),
                  inspector_.breakpoints().units, unit.id, this);
}

void BreakMenu::addDay() {
    auto* row = new QWidget;
    auto* day = new QSpinBox(row);
    day->setObjectName("breakDay");
    day->setAccessibleName(tr("On day"));
    day->setRange(0, 9999);
    day->setSpecialValueText(tr("None"));
    day->setValue(inspector_.breakpoints().day.value_or(0));
    connect(day, &QSpinBox::valueChanged, this, [this](int value) {
        inspector_.breakpoints().day = value > 0 ? std::optional(value) : std::nullopt;
        emit changed();
    });
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(kit::scaled(28), 2, 8, 2);
    line->addWidget(kit::label(tr("On day")), 1);
    line->addWidget(day);
    auto* action = new QWidgetAction(this);
    action->setDefaultWidget(row);
    addAction(action);
}

void BreakMenu::fill() {
    clear();
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    Breakpoints& points = inspector_.breakpoints();
    const rules::PlayerView& shown = inspector_.screen().shownView();
    addAction(tr("Stop a computer before…"))->setEnabled(false);
    if (const Subject* subject = inspector_.subject(); subject && subject->unit()) {
        addUnit(this, *subject->unit());
    }
    for (rules::PlayerId side = 0; side < shown.field().playerCount(); ++side) {
        if (inspector_.match().isHuman(side) || inspector_.hides(side)) {
            continue;
        }
        QMenu* units =
            addMenu(kit::plainCaption(tr("A unit of %1").arg(sideText(shown.field(), side))));
        for (const rules::Unit& unit : shown.known().units()) {
            if (unit.owner == side) {
                addUnit(units, unit);
            }
        }
        units->setEnabled(!units->isEmpty());
    }
    addSeparator();
    for (int kind = 0; kind <= static_cast<int>(rules::Action::End); ++kind) {
        const auto action = static_cast<rules::Action>(kind);
        addMembership(this, actionTitle(action), points.kinds, action, this);
    }
    addSeparator();
    addDay();
    addSeparator();
    addAction(tr("Clear every breakpoint"), this, [this] {
        Breakpoints& all = inspector_.breakpoints();
        all.units.clear();
        all.kinds.clear();
        all.day.reset();
        emit changed();
    });
}

} // namespace hexmarch::debug
