#pragma once

#include "core/arcade/robots/autopilot.hpp"

#include <QObject>

namespace hexmarch::arcade::robots {

/// Runs the autopilot off the UI thread, and puts its findings into words.
class Adviser : public QObject {
    Q_OBJECT

public:
    /// `advised` follows, unless another position is asked about first or `forget` is called.
    void consider(const Game& game);
    void forget();

    /// For the position last asked about, best first; empty until they are ready.
    [[nodiscard]] const std::vector<Candidate>& candidates() const { return candidates_; }

    /// "Clears the level in 12 turns"
    static QString prospectOf(const Candidate& candidate);
    /// A cost or a risk as a percentage.
    static QString percent(int cost);

signals:
    void advised();

private:
    void think();

    /// Only `weigh` is used, which is the same under any rules.
    Autopilot autopilot_{classic};
    std::optional<Game> wanted_;
    std::vector<Candidate> candidates_;
    bool thinking_ = false;
};

} // namespace hexmarch::arcade::robots
