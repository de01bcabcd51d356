#pragma once

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace hexmarch::battle {

class Conductor;
struct Commands;

/// The controls under the board for a replay, or for a game in which no person plays.
class Timeline : public QFrame {
    Q_OBJECT

public:
    Timeline(Conductor& conductor, const Commands& commands);

    void refresh();

private:
    /// To the start of the turn before the playhead, or of the one after.
    void seekTurn(int direction);
    void offerTakeOver();

    Conductor& conductor_;
    const Commands& commands_;
    std::vector<QWidget*> replayOnly_;
    QSlider* slider_;
    QLabel* position_;
    QComboBox* viewpoint_;
    QPushButton* takeOver_;
};

} // namespace hexmarch::battle
