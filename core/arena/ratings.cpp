#include "core/arena/ratings.hpp"

#include <cmath>
#include <map>
#include <numbers>

namespace hexmarch::arena {
namespace {

constexpr double eloPerNat = 400 / std::numbers::ln10;

double expectedScore(double eloLead) {
    return 1 / (1 + std::exp(-eloLead / eloPerNat));
}

} // namespace

Scoreboard::Scoreboard(int entrants)
    : totals_(entrants), pairs_(entrants, std::vector<Tally>(entrants)) {}

void Scoreboard::add(std::span<const int> seats, const rules::Outcome& outcome) {
    std::map<int, bool> won;
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        won[seats[seat]] |= outcome.winners[seat];
    }
    const bool drawn = outcome.winners.none();
    for (const auto& [entrant, isWinner] : won) {
        const auto result = drawn ? &Tally::draws : isWinner ? &Tally::wins : &Tally::losses;
        totals_[entrant].*result += 1;
        for (const auto& [other, otherWon] : won) {
            if (other != entrant && (drawn || isWinner != otherWon)) {
                pairs_[entrant][other].*result += 1;
            }
        }
    }
}

std::vector<Rating> Scoreboard::ratings() const {
    constexpr int passes = 200;
    constexpr double zFor95 = 1.96;
    const std::size_t count = totals_.size();
    std::vector<Rating> result(count);
    for (int pass = 0; pass < passes; ++pass) {
        double sum = 0;
        for (std::size_t a = 0; a < count; ++a) {
            double scored = 0;
            double expected = 0;
            double information = 0;
            for (std::size_t b = 0; b < count; ++b) {
                if (const Tally& pair = pairs_[a][b]; pair.games() > 0) {
                    const double share = expectedScore(result[a].elo - result[b].elo);
                    scored += pair.points() + 0.5;
                    expected += (pair.games() + 1) * share;
                    information += (pair.games() + 1) * share * (1 - share);
                }
            }
            if (information > 0) {
                // Zermelo's iteration. The error is of the gap to the mean, which holds it too.
                result[a].elo += eloPerNat * std::log(scored / expected);
                result[a].error = zFor95 * eloPerNat / std::sqrt(information) * (count - 1) / count;
            }
            sum += result[a].elo;
        }
        for (Rating& rating : result) {
            rating.elo -= sum / count;
        }
    }
    return result;
}

double SequentialTest::evidence(const Tally& tally) const {
    // One win and one loss more keep the variance above 0 after a run of equal results.
    const double games = tally.games() + 2;
    const double mean = (tally.points() + 1) / games;
    const double variance = ((tally.wins + 1 + (tally.draws / 4.0)) / games) - (mean * mean);
    const double low = expectedScore(elo0);
    const double high = expectedScore(elo1);
    return tally.games() * (high - low) * ((2 * mean) - low - high) / (2 * variance);
}

double SequentialTest::bound() {
    return std::log(0.95 / 0.05);
}

SequentialTest::Finding SequentialTest::finding(const Tally& tally) const {
    if (std::abs(evidence(tally)) < bound()) {
        return Finding::Undecided;
    }
    return evidence(tally) > 0 ? Finding::Stronger : Finding::NotStronger;
}

} // namespace hexmarch::arena
