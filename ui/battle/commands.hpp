#pragma once

#include <array>

class QAction;
class QWidget;

namespace hexmarch::battle {

/// Everything that a key, a button or a menu entry can ask of the battle screen. The keys can be
/// changed in the settings.
struct Commands {
    /// Plain keys such as Enter and Tab work only while `board` has the keyboard.
    Commands(QWidget* screen, QWidget* board);

    /// In the order of `hex::directions`.
    std::array<QAction*, 6> cursor;
    QAction* act;
    QAction* back;
    QAction* nextUnit;
    QAction* previousUnit;
    QAction* hold;
    QAction* undo;
    QAction* endTurn;

    QAction* danger;
    QAction* army;
    QAction* log;
    QAction* encyclopedia;
    QAction* menu;
    QAction* save;
    QAction* saveAs;

    QAction* play;
    QAction* fast;
    QAction* skip;
    QAction* toStart;
    QAction* turnBack;
    QAction* orderBack;
    QAction* orderOn;
    QAction* turnOn;
    QAction* toEnd;
    QAction* result;
};

} // namespace hexmarch::battle
