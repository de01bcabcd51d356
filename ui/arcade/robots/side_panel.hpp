#pragma once

#include "ui/arcade/robots/session.hpp"

#include <QWidget>

class QLabel;

namespace hexmarch::arcade::robots {

/// The level and score, the legend, and the keys as buttons.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel();

    void display(const Session& session, int best);

signals:
    void chosen(hexmarch::arcade::robots::Action action);
    void quitChosen();

private:
    QWidget* makeScoreCard();
    QWidget* makeLegendCard();
    QWidget* makeKeysCard();

    QLabel* level_;
    QLabel* score_;
    QLabel* tally_;
    QLabel* rules_;
    QWidget* safeTeleport_ = nullptr;
    QLabel* safeTeleportTitle_ = nullptr;
    QWidget* fastLegend_ = nullptr;
};

} // namespace hexmarch::arcade::robots
