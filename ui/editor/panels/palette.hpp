#pragma once

#include "core/rules/ruleset.hpp"

#include <QPointer>
#include <QWidget>

class QLabel;
class QToolButton;

namespace hexmarch::editor {

class Canvas;
class Toolbox;
class UnitForm;

/// Pictures of all that can be painted, whose it is to be, and the details of the unit in hand or
/// of the one that is selected.
class Palette : public QWidget {
    Q_OBJECT

public:
    Palette(const rules::Ruleset& rules, Toolbox& toolbox, QWidget* parent = nullptr);

    void setCanvas(Canvas* canvas);
    /// Chooses the picture so many places on.
    void step(int places);
    /// Chooses a side, and gives it the property or unit that is selected. -1 is neutral.
    void chooseOwner(int player);
    void addPlayer();

private:
    QLayout* makeOwners();
    QLayout* makeGround(std::span<const rules::Terrain> terrains);
    QLayout* makeUnits();
    void refresh();
    void refreshPictures();
    void takeUnitForm();

    const rules::Ruleset& rules_;
    Toolbox& toolbox_;
    QPointer<Canvas> canvas_;
    /// Neutral, then the players.
    std::vector<QToolButton*> owners_;
    QToolButton* adder_ = nullptr;
    std::vector<std::pair<QToolButton*, rules::Terrain>> terrains_;
    /// By type.
    std::vector<QToolButton*> units_;
    /// Whose colours the pictures are in; -1 is neutral.
    std::optional<int> picturedOwner_;
    QLabel* name_;
    QLabel* facts_;
    UnitForm* unitForm_;
};

} // namespace hexmarch::editor
