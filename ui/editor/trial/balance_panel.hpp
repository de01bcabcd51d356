#pragma once

#include "core/ai/match.hpp"

#include <QPointer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace hexmarch::editor {

class BalanceChart;
class BalanceTest;
class Canvas;

/// Starts the balance test of the map in front, and shows its results as they come. Each map has
/// a test of its own, which goes on behind the others.
class BalancePanel : public QWidget {
    Q_OBJECT

public:
    explicit BalancePanel(QWidget* parent = nullptr);

    void setCanvas(Canvas* canvas);
    void start();

signals:
    void replayRequested(const hexmarch::ai::Match& match);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeResults();
    void refresh();
    void listGames();
    void showHeat();
    /// Whether the map still plays as the one that was tested; its words do not count.
    [[nodiscard]] bool isCurrent() const;
    [[nodiscard]] QString finding() const;

    QPointer<Canvas> canvas_;
    QPointer<BalanceTest> test_;
    QComboBox* player_;
    QSpinBox* games_;
    QSpinBox* days_;
    QPushButton* run_;
    QProgressBar* progress_;
    QLabel* note_;
    QWidget* results_ = nullptr;
    QLabel* finding_;
    BalanceChart* chart_;
    QCheckBox* heat_;
    QListWidget* list_;
};

} // namespace hexmarch::editor
