#pragma once

// The side bar's cards. Each shows only what the view that it is given holds.

#include "core/rules/combat.hpp"
#include "core/rules/view.hpp"

#include <QFrame>

class QGridLayout;
class QLabel;

namespace hexmarch::battle {

class HealthBar;
class MatchupStrips;

class UnitCard : public QFrame {
    Q_OBJECT

public:
    UnitCard();
    /// `goal` is the far hex that it makes for.
    void present(const rules::PlayerView& view, const rules::Unit& unit,
                 std::optional<hex::Hex> goal);

    /// With room to spare, it also tells the type's job, what it beats and what beats it.
    void setRoomy(bool roomy) { roomy_ = roomy; }

private:
    static QStringList remarks(const rules::PlayerView& view, const rules::Unit& unit);

    QLabel* picture_;
    QLabel* name_;
    QLabel* side_;
    HealthBar* health_;
    std::array<QLabel*, 5> figures_{};
    QLabel* remarks_;
    QLabel* role_;
    MatchupStrips* matchups_;
    bool roomy_ = false;
};

class TerrainCard : public QFrame {
    Q_OBJECT

public:
    TerrainCard();
    /// With a `mover`, it gives that unit's cost and cover; with none, every way of moving's.
    void present(const rules::PlayerView& view, hex::Hex at, const rules::Unit* mover);

private:
    QLabel* picture_;
    QLabel* name_;
    QLabel* place_;
    QLabel* cover_;
    QLabel* details_;
};

class ForecastCard : public QFrame {
    Q_OBJECT

public:
    ForecastCard();
    void present(const rules::State& known, const rules::Unit& attacker, hex::Hex from,
                 const rules::Unit& target);

private:
    struct Row {
        QLabel* picture;
        HealthBar* health;
        QLabel* loss;
    };

    /// The target, then the attacker.
    std::array<Row, 2> rows_{};
    QLabel* details_;
};

/// Styles a frame as a card, and gives it a grid whose second column stretches.
QGridLayout* cardGrid(QFrame* card, const QString& name);

/// Puts a sharp, square picture in a label.
void setPicture(QLabel* label, const QIcon& icon, int size);

} // namespace hexmarch::battle
