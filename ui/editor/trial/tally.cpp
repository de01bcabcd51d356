#include "ui/editor/trial/tally.hpp"

#include <cmath>

namespace hexmarch::editor {

Bout Bout::of(const rules::Game& game, int number) {
    const int lastDay = game.history().empty() ? 1 : game.history().back().day;
    Bout bout{number, game.state().outcome().value_or(rules::Outcome{}), lastDay};
    for (const rules::Entry& entry : game.history()) {
        for (const rules::Event& event : entry.events) {
            if (const auto* hit = std::get_if<rules::event::Damaged>(&event)) {
                bout.blows.emplace_back(hit->at, hit->damage);
            }
        }
    }
    return bout;
}

void Tally::add(Bout bout) {
    for (const auto& [at, damage] : std::exchange(bout.blows, {})) {
        fighting_[at] = fighting_[at].value_or(0) + damage;
    }
    bouts_.push_back(std::move(bout));
}

Tally::Score Tally::scoreOf(const mapping::Team& team) const {
    if (bouts_.empty()) {
        return {};
    }
    int wins = 0;
    double points = 0;
    for (const Bout& bout : bouts_) {
        wins += bout.outcome.winners[team[0]] ? 1 : 0;
        points += bout.outcome.winners.none() ? 1.0 / static_cast<double>(teams_.size()) : 0;
    }
    // Wilson's interval, which stays honest with few games and at a clean sweep.
    constexpr double z = 1.96;
    const auto games = static_cast<double>(bouts_.size());
    const double share = (points + wins) / games;
    const double middle = share + (z * z / (2 * games));
    const double spread = z * std::sqrt((share * (1 - share) + z * z / (4 * games)) / games);
    const double scale = 1 + (z * z / games);
    return {wins, share, (middle - spread) / scale, (middle + spread) / scale};
}

std::optional<mapping::Team> Tally::outlier() const {
    const double even = 1 / static_cast<double>(teams_.size());
    std::optional<mapping::Team> found;
    double widest = 0;
    for (const mapping::Team& team : teams_) {
        const Score score = scoreOf(team);
        // Of two teams that are as far out, the winner is the one to name.
        if (const double gap = std::max(score.low - even, even - score.high - 1e-9); gap > widest) {
            widest = gap;
            found = team;
        }
    }
    return found;
}

} // namespace hexmarch::editor
