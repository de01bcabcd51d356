#pragma once

#include "ui/arcade/platformer/run_painter.hpp"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace hexmarch::arcade::platformer {

/// Plays a run: reads the keys, ticks at the fixed rate, and draws between the ticks.
class RunView : public QWidget {
    Q_OBJECT

public:
    RunView();

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] bool playing() const { return frames_.isActive(); }

    /// Back to the start, paused.
    void restart();
    void setPlaying(bool playing);
    /// One tick, with the keys as they are held.
    void stepOnce();
    void setLook(Fit fit, bool inspected);

    /// "Left and Right run..." with the keys as they are bound.
    static QString instructions();

signals:
    void ticked();
    /// A key for running or jumping went down while it was not playing.
    void nudged();
    /// The keyboard went elsewhere.
    void interrupted();
    void ended();
    /// The tumble or the cheer after the end has been shown.
    void curtainFell();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void frame();
    void tick();
    Input takeInput();

    Run run_;
    Run before_;
    std::vector<Flourish> flourishes_;
    /// Milliseconds of play that no tick has covered yet, and since the run ended.
    qreal lag_ = 0;
    qreal aftermath_ = 0;
    /// Keys that are down, oldest first, and those that went down since the last tick.
    QList<int> held_;
    QList<int> tapped_;

    RunPainter painter_;
    Fit fit_ = Fit::Largest;
    bool inspected_ = false;
    QTimer frames_;
    QElapsedTimer clock_;
};

} // namespace hexmarch::arcade::platformer
