#pragma once

#include "core/mapping/teams.hpp"
#include "core/rules/game.hpp"

namespace hexmarch::editor {

/// What is kept of one game of a balance test. Its number gives the rest again.
struct Bout {
    /// From 0.
    int number = 0;
    rules::Outcome outcome;
    int days = 0;
    /// Each hit: where, and for how much.
    std::vector<std::pair<hex::Hex, int>> blows;

    /// Of a game that is over.
    static Bout of(const rules::Game& game, int number);
};

/// The sum of the games so far.
class Tally {
public:
    /// A team's share of the games, from 0 to 1, with a draw split evenly. The true share lies
    /// between `low` and `high` nineteen times in twenty.
    struct Score {
        int wins = 0;
        double share = 0;
        double low = 0;
        double high = 1;
    };

    Tally() = default;
    explicit Tally(const rules::Map& map) : teams_(mapping::teamsOf(map)), fighting_(map.shape()) {}

    void add(Bout bout);

    /// In the order that they ended, without their blows.
    [[nodiscard]] const std::vector<Bout>& bouts() const { return bouts_; }
    [[nodiscard]] const std::vector<mapping::Team>& teams() const { return teams_; }
    [[nodiscard]] Score scoreOf(const mapping::Team& team) const;
    /// The team that is furthest from an even share, if luck cannot explain that.
    [[nodiscard]] std::optional<mapping::Team> outlier() const;
    /// The damage done on each hex.
    [[nodiscard]] const hex::Grid<std::optional<int>>& fighting() const { return fighting_; }

private:
    std::vector<mapping::Team> teams_;
    std::vector<Bout> bouts_;
    hex::Grid<std::optional<int>> fighting_;
};

} // namespace hexmarch::editor
