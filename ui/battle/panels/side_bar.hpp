#pragma once

#include "core/hex/hex.hpp"

#include <QFrame>
#include <QPointer>

#include <optional>

class QGridLayout;
class QLabel;
class QPushButton;
class QScrollArea;

namespace hexmarch::board {
class BoardView;
}

namespace hexmarch::battle {

class Commander;
class Conductor;
class ForecastCard;
class SidesCard;
class TerrainCard;
class UnitCard;
struct Commands;

/// The minimap, the cards for what is under the cursor, what to do next, and the turn's buttons.
class SideBar : public QFrame {
    Q_OBJECT

public:
    SideBar(const Conductor& conductor, const Commander& commander, board::BoardView& board,
            const Commands& commands);

    /// Puts the cards on this hex until another is hovered.
    void startOn(hex::Hex at);
    void refreshCards();
    void refreshStatus();
    void refreshSides();
    void addButton(QAction* action);

    /// What to say while the board shows another position than the game's.
    void setDetourCaption(const QString& caption) { detour_ = caption; }

    /// Without the minimap, which makes way for a dock.
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void presentRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QString status() const;
    /// Sizes the minimap and the cards to the window.
    void fit();
    /// Two to a row, with no gap for a hidden one.
    void arrangeExtras();
    /// Of the cards that are wanted, as many as there is room for, from the top.
    void showWhatFits(std::initializer_list<std::pair<QWidget*, bool>> cards);

    const Conductor& conductor_;
    const Commander& commander_;
    board::BoardView& board_;
    QWidget* minimap_;
    UnitCard* unit_;
    TerrainCard* terrain_;
    ForecastCard* forecast_;
    SidesCard* sides_;
    QScrollArea* scroller_;
    QLabel* status_;
    QGridLayout* extras_;
    QList<QPointer<QPushButton>> extraButtons_;
    QPushButton* undo_;
    QPushButton* next_;
    QPushButton* fast_;
    QPushButton* skip_;
    QPushButton* endTurn_;
    QPushButton* resume_;
    QPushButton* result_;
    QPushButton* back_;
    QString detour_;
    /// The cards stay on it when the mouse leaves the board.
    std::optional<hex::Hex> lastHovered_;
};

} // namespace hexmarch::battle
