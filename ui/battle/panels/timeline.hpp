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
    /// If not, it stays hidden.
    void setWanted(bool wanted);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// To the start of the turn before the playhead, or of the one after.
    void seekTurn(int direction);
    void offerTakeOver();
    /// Beside a dock there is no room for all, and what has a key goes first.
    void showWhatFits();

    Conductor& conductor_;
    const Commands& commands_;
    struct Control {
        QWidget* widget;
        bool replayOnly;
        /// The least width of the bar at which it shows.
        int room;
    };
    std::vector<Control> controls_;
    QSlider* slider_;
    QLabel* position_;
    QComboBox* viewpoint_;
    QPushButton* takeOver_;
    bool wanted_ = true;
};

} // namespace hexmarch::battle
