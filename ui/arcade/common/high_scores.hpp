#pragma once

#include "core/base/result.hpp"

#include <QDate>
#include <QString>

namespace hexmarch::arcade {

struct HighScore {
    /// Only scores in one table compete: "robots own bsd".
    QString table;
    int points = 0;
    /// Settles ties: the level reached, or the seconds left.
    int extra = 0;
    /// Tells games apart, so that one resumed in two windows is listed once.
    QString game;
    QDate date = QDate::currentDate();
};

/// The best ten of each table whose name starts with `tables`, best first.
Result<std::vector<HighScore>> highScores(const QString& tables);
/// 0 if there is none, or they cannot be read.
int bestScore(const QString& tables);

/// Merges a score into the file under a lock, so that two copies of the game lose nothing. Gives
/// its place from 1, or 0 if it is not among the ten.
Result<int> recordScore(const HighScore& score);

} // namespace hexmarch::arcade
