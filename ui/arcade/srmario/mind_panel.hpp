#pragma once

#include "ui/arcade/srmario/sandbox.hpp"

#include <QWidget>

class QLabel;

namespace hexmarch::arcade::srmario {

/// His table of rules, which a click edits, with the rule that fires and the fate that it leads to.
class MindPanel : public QWidget {
    Q_OBJECT

public:
    explicit MindPanel(Sandbox& sandbox);

    static QString titleOf(Response response);
    static QString titleOf(Heading heading);
    /// "010"
    static QString digitsOf(Stimulus stimulus);

private:
    void refresh();
    [[nodiscard]] QString whyStuck() const;

    Sandbox& sandbox_;
    QLabel* fate_;
    QLabel* why_;
    QLabel* chickens_;
    QWidget* reset_;
};

} // namespace hexmarch::arcade::srmario
