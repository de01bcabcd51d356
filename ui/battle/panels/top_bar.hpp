#pragma once

#include "core/rules/view.hpp"

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace hexmarch::battle {

struct Commands;

/// The day, the viewer's side and funds, who holds how many properties, and the objective.
class TopBar : public QFrame {
    Q_OBJECT

public:
    explicit TopBar(const Commands& commands);

    void present(const rules::PlayerView& view);

signals:
    void helpRequested();

private:
    void presentHoldings(const rules::PlayerView& view);

    QLabel* day_;
    QLabel* emblem_;
    QLabel* side_;
    QLabel* funds_;
    QLabel* income_;
    QWidget* economy_;
    std::array<QLabel*, rules::maxPlayers> holdings_{};
    QLabel* objective_;
    QLabel* wave_;
};

} // namespace hexmarch::battle
