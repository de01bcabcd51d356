#pragma once

#include "core/rules/order.hpp"

namespace hexmarch::ai {

using hex::Hex;

/// One part of a score. Names are lower-case English words, such as "move cost".
struct Term {
    std::string name;
    int value = 0;
    bool operator==(const Term&) const = default;
};

/// An order that a player weighed. Higher scores are better.
struct Candidate {
    rules::Order order;
    std::vector<Term> terms;
    /// Where the order leads in the end: the town, the enemy, the landing.
    std::optional<Hex> goal;

    /// The sum of the terms.
    [[nodiscard]] int score() const;
    bool operator==(const Candidate&) const = default;
};

/// Numbers that a player worked out for the hexes: distances, threat, influence.
struct Layer {
    /// "distance", "threat", "influence".
    std::string name;
    hex::Grid<std::optional<int>> values;
    bool operator==(const Layer&) const = default;
};

/// A unit's errand.
struct Assignment {
    rules::UnitId unit = 0;
    Hex from;
    Hex goal;
    bool operator==(const Assignment&) const = default;
};

/// A whole turn that a search played out.
struct Line {
    Phrase title;
    std::vector<rules::Order> orders;
    /// The enemy's expected answer.
    std::vector<rules::Order> reply;
    /// The value of the position at the end.
    std::vector<Term> terms;
    bool operator==(const Line&) const = default;
};

/// The bulky part of a player's thinking. It is too much to keep for every decision, so the debug
/// panel asks for the decision again; the same view and seed give the same thoughts.
struct Insight {
    std::vector<Layer> layers;
    std::vector<Assignment> assignments;
    /// Enemies that it cannot see, where it supposes them to be.
    std::vector<rules::Unit> believed;
    /// Best first.
    std::vector<Line> lines;
    std::int64_t positions = 0;
    bool operator==(const Insight&) const = default;
};

/// An order, and the record of how it was chosen.
struct Decision {
    rules::Order order;
    /// One plain sentence.
    Phrase why;
    std::optional<Hex> goal;
    /// The whole way to the goal, of which the order may walk only the start.
    hex::Route route;
    /// Best first. The first is `order`.
    std::vector<Candidate> candidates;
    bool operator==(const Decision&) const = default;
};

} // namespace hexmarch::ai
