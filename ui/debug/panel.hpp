#pragma once

#include "ui/board/tool.hpp"

#include <QWidget>

class QLabel;
class QSplitter;
class QTabWidget;

namespace hexmarch::debug {

class ControlBar;
class Easel;
class Inspector;
class Page;

/// All that the dock holds: the controls, the list of decisions, and the pages on the one chosen.
class Panel : public QWidget, private board::Tool {
    Q_OBJECT

public:
    Panel(Inspector& inspector, QWidget* parent);
    ~Panel() override;

    [[nodiscard]] ControlBar& controls() const { return *controls_; }
    /// One thing above another, for a dock at the side.
    void setNarrow(bool narrow);
    void showReview();

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Page& page() const;
    QWidget* buildDetail();
    /// While a position is pinned, the board's clicks come here and not to the game.
    void click(const board::Pointer& pointer) override;
    void claimBoard();
    void showHeadline();
    void onHexClicked(hex::Hex at);

    Inspector& inspector_;
    Easel* easel_;
    ControlBar* controls_;
    QSplitter* splitter_;
    QLabel* portrait_ = nullptr;
    QLabel* sentence_ = nullptr;
    QLabel* warning_ = nullptr;
    QTabWidget* tabs_ = nullptr;
};

} // namespace hexmarch::debug
