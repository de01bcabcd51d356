#pragma once

#include "core/rules/event.hpp"

#include <span>

namespace hexmarch::arena {

struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    [[nodiscard]] int games() const { return wins + draws + losses; }
    /// A win is 1 and a draw a half.
    [[nodiscard]] double points() const { return wins + (draws / 2.0); }
    bool operator==(const Tally&) const = default;
};

struct Rating {
    double elo = 0;
    /// Half the width of the 95% interval.
    double error = 0;
};

/// The results of a tournament, by entrant.
class Scoreboard {
public:
    explicit Scoreboard(int entrants);

    /// `seats` gives each seat's entrant. An entrant wins if any of its seats does.
    void add(std::span<const int> seats, const rules::Outcome& outcome);

    [[nodiscard]] const Tally& tally(int entrant) const { return totals_[entrant]; }
    /// Bradley-Terry ratings that average 0. Each pair that has met is given one extra draw, so
    /// that a clean sweep has a finite rating.
    [[nodiscard]] std::vector<Rating> ratings() const;

private:
    std::vector<Tally> totals_;
    /// Each entrant's results against each other.
    std::vector<std::vector<Tally>> pairs_;
};

/// Wald's sequential test of "stronger by `elo1`" against "stronger by only `elo0`", wrong at
/// most one time in twenty either way.
struct SequentialTest {
    enum class Finding : std::uint8_t { Undecided, Stronger, NotStronger };

    double elo0 = 0;
    double elo1 = 20;

    /// The log-likelihood ratio, by the normal approximation.
    [[nodiscard]] double evidence(const Tally& tally) const;
    [[nodiscard]] static double bound();
    [[nodiscard]] Finding finding(const Tally& tally) const;
};

} // namespace hexmarch::arena
