#pragma once

#include "ui/arcade/common/high_scores.hpp"
#include "ui/arcade/common/mode_screen.hpp"

class QTreeWidget;

namespace hexmarch::arcade {
class Banner;
}

namespace hexmarch::arcade::platformer {

class RunView;

/// The side-scroller, Fox Trot: its start, pause and finish, options and debug panel.
class ScrollerScreen : public ModeScreen {
    Q_OBJECT

public:
    ScrollerScreen();

    [[nodiscard]] kit::Help help() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeInspector();
    void inspect();

    void restart();
    void play();
    void pause();
    void stepOnce();
    void finish();
    void announceResult();
    void showScores();
    /// Brings the music, the pause button and the view's look up to date.
    void follow();
    [[nodiscard]] bool underway() const;

    RunView* view_;
    Banner* banner_;
    QTreeWidget* figures_ = nullptr;
    QTreeWidget* patrols_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* music_ = nullptr;
    QAction* wholeScale_ = nullptr;
    HighScore score_{"side-scroller"};
    QString placeWords_;
    /// A run that was played a frame at a time does not count for the high scores.
    bool stepped_ = false;
};

} // namespace hexmarch::arcade::platformer
