#pragma once

#include "core/ai/decision.hpp"
#include "ui/board/layers.hpp"

namespace hexmarch::debug {

using hex::Hex;

/// The inks of the board: the order given, and what is set against it.
inline constexpr QColor chosenInk{0xff, 0xc8, 0x45};
inline constexpr QColor rivalInk{0x8f, 0xd8, 0xff};
inline constexpr QColor forbiddenInk{0xff, 0x7a, 0x5c};
inline constexpr QColor plainInk{0xff, 0xff, 0xff};

/// What a colour means, for the legend.
struct Key {
    QColor colour;
    QString meaning;
};

/// Orders and marks to draw on the board.
struct Sketch {
    std::vector<board::Arrow> arrows;
    std::vector<board::Marker> markers;
    std::vector<board::Piece> ghosts;
    std::vector<board::Label> labels;
    std::vector<Key> keys;

    /// Its move as an arrow, the unit's ghost where it ends, and a mark on what it acts on.
    void addOrder(const rules::Order& order, const rules::State& before, const QColor& ink,
                  bool dashed = false);
    /// The order, and a dashed line on to its goal.
    void addCandidate(const ai::Candidate& candidate, const rules::State& before,
                      const QColor& ink);
    /// The order, and the rest of its route.
    void addDecision(const ai::Decision& decision, const rules::State& before, const QColor& ink);
    /// Rings each goal that the candidates were weighed for, with its place among them.
    void addGoals(std::span<const ai::Candidate> candidates);
    void add(const Sketch& other);
};

/// Where a decision starts, ends and leads.
std::vector<Hex> hexesOf(const ai::Decision& decision, const rules::State& before);

} // namespace hexmarch::debug
