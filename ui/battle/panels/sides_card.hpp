#pragma once

#include "core/rules/view.hpp"

#include <QFrame>

class QLabel;

namespace hexmarch::battle {

/// Every side at a glance: who plays it, whose turn it is, and how strong it is where that is
/// known.
class SidesCard : public QFrame {
    Q_OBJECT

public:
    explicit SidesCard(int sides);

    void present(const rules::PlayerView& view, const std::vector<std::string>& seats);

private:
    struct Row {
        QLabel* emblem;
        QLabel* name;
        QLabel* units;
        QLabel* army;
    };

    static QString playerIn(const std::string& seat);

    std::vector<Row> rows_;
};

} // namespace hexmarch::battle
