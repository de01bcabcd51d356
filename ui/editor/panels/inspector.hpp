#pragma once

#include "core/ai/match.hpp"

#include <QPointer>
#include <QWidget>

class QAction;
class QTabWidget;
class QUndoView;

namespace hexmarch::editor {

class BalancePanel;
class Canvas;
class FairnessPanel;
class ProblemsPanel;

/// The panel on the right: the minimap, problems and fairness, the balance test, and history.
class Inspector : public QWidget {
    Q_OBJECT

public:
    /// Its keys work anywhere in `screen`.
    explicit Inspector(QWidget& screen);

    void setCanvas(Canvas* canvas);
    /// Whether the race for each property is drawn on the map.
    [[nodiscard]] QAction* overlayAction() const { return overlay_; }
    [[nodiscard]] QAction* balanceAction() const { return balanceAction_; }

    void showProblems();
    void showFairness();

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void replayRequested(const hexmarch::ai::Match& match);

private:
    void turnTo(int page);
    void showReview();

    QPointer<Canvas> canvas_;
    QAction* overlay_;
    QAction* balanceAction_;
    QWidget* minimap_ = nullptr;
    QTabWidget* pages_;
    ProblemsPanel* problems_;
    FairnessPanel* fairness_;
    BalancePanel* balance_;
    QUndoView* history_;
};

} // namespace hexmarch::editor
