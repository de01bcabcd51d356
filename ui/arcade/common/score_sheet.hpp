#pragma once

#include "ui/arcade/common/high_scores.hpp"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace hexmarch::arcade {

/// How one mode shows its high scores.
struct ScoreSheet {
    /// The start of the names of its tables.
    QString tables;
    QString pointsHeading;
    QString extraHeading;
    /// For a mode with more than one table.
    std::function<QString(const QString& table)> titleOf;

    /// Opens on the table of `latest`, and marks that game if it is listed.
    void show(QWidget* parent, const HighScore& latest) const;
    /// Records the score, and gives a sentence on its place if it has one. A failure is shown over
    /// `screen`.
    static QString enter(QWidget* screen, const HighScore& score);

    Q_DECLARE_TR_FUNCTIONS(hexmarch::arcade::ScoreSheet)
};

} // namespace hexmarch::arcade
