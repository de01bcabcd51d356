#pragma once

#include "core/rules/game.hpp"

#include <QPushButton>

namespace hexmarch::debug {

/// Chooses what a click on the board does to a branch.
class ChangePicker : public QPushButton {
    Q_OBJECT

public:
    /// `real` is the game's own field, whose terrain a second click on a blocked hex brings back.
    ChangePicker(const rules::Battlefield& real, QWidget* parent);

    /// Whether a click on a unit is meant for the change, and not to look the unit up.
    [[nodiscard]] bool actsOnUnits() const { return kind_ == Kind::Move || kind_ == Kind::Remove; }
    /// The unit picked up by the first click of a move.
    [[nodiscard]] std::optional<hex::Hex> lifted() const { return lifted_; }
    void drop() { lifted_.reset(); }

    /// The changed position; nothing if the click only picked a unit up.
    std::optional<Result<rules::Moment>> apply(const rules::Moment& moment, hex::Hex at);

private:
    enum class Kind : std::uint8_t { Block, Move, Remove, Owner, Terrain, Add };

    QAction* offer(QMenu* menu, const QIcon& icon, const QString& title, Kind kind, int what = 0,
                   rules::PlayerId owner = 0);

    std::shared_ptr<const rules::Battlefield> real_;
    Kind kind_ = Kind::Block;
    /// The terrain to lay, or the type of the unit to add.
    int what_ = 0;
    rules::PlayerId owner_ = 0;
    std::optional<hex::Hex> lifted_;
};

} // namespace hexmarch::debug
