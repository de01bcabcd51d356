#pragma once

#include "core/rules/state.hpp"

#include <QCoreApplication>

namespace hexmarch::battle {

struct LogLine {
    QString text;
    /// The side that it is about.
    std::optional<rules::PlayerId> side;
    std::optional<hex::Hex> at;
    /// It starts a turn.
    bool heading = false;
};

/// Puts events into words.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    /// `known` is the position before the events, as whoever witnessed them knew it.
    static std::vector<LogLine> tell(rules::State known, const rules::Events& witnessed);

private:
    static std::optional<LogLine> ofUnits(const rules::State& known, const rules::Event& happening);
    static std::optional<LogLine> ofSides(const rules::State& known, const rules::Event& happening);
};

} // namespace hexmarch::battle
