#pragma once

#include "ui/debug/draw/overlays.hpp"

#include <QTimer>

namespace hexmarch::board {
class BoardView;
}

namespace hexmarch::debug {

class Inspector;

/// Which overlays are on.
struct OverlayChoice {
    /// One field of numbers at a time; empty for none.
    std::string field = distanceField;
    bool routes = true;
    bool race = false;
    bool assignments = false;
    bool territories = false;
    bool sight = false;
};

/// Keeps the panel's drawings on the board up to date.
class Easel : public QObject {
    Q_OBJECT

public:
    Easel(Inspector& inspector, QObject* parent);

    [[nodiscard]] const OverlayChoice& choice() const { return choice_; }
    void choose(OverlayChoice choice);
    /// A page's own drawing. With `alone`, the subject's routes and numbers make way for it.
    void setSketch(Sketch sketch, bool alone = false);
    /// Plays the distance search as a wave that spreads from the unit.
    void playWave();

    /// What is drawn now.
    [[nodiscard]] std::span<const Overlay> overlays() const { return overlays_; }
    [[nodiscard]] const Sketch& sketch() const { return drawn_; }

    void redraw();

private:
    [[nodiscard]] Sources sources() const;
    [[nodiscard]] board::BoardView& view() const;
    void drawSketch();
    void drawLegend();
    void advanceWave();
    void onSubjectChanged();

    Inspector& inspector_;
    OverlayChoice choice_;
    Sketch pageSketch_;
    bool alone_ = false;
    std::vector<Overlay> overlays_;
    Sketch drawn_;
    std::optional<Hex> hovered_;
    QTimer waveTimer_;
    /// The cost that the wave has reached.
    std::optional<int> wave_;
};

/// Puts a sketch on a board, as layers whose names start with `prefix`.
void drawOn(board::BoardView& view, const QString& prefix, const Sketch& sketch);

} // namespace hexmarch::debug
