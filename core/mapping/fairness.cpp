#include "core/mapping/fairness.hpp"

#include <numeric>

namespace hexmarch::mapping {
namespace {

std::int64_t priceOfUnits(std::span<const rules::Placement> units, const rules::Ruleset& rules) {
    std::int64_t price = 0;
    for (const rules::Placement& unit : units) {
        if (const std::optional<rules::TypeId> type = rules.typeNamed(unit.type)) {
            price += std::int64_t{rules.units[*type].cost} * unit.hp / rules::fullHealth;
        }
        price += priceOfUnits(unit.cargo, rules);
    }
    return price;
}

Share shareOf(Team team, const rules::Map& map, const rules::Ruleset& rules,
              std::span<const Race> races) {
    Share share{std::move(team)};
    const auto ours = [&](rules::PlayerId player) {
        return std::ranges::count(share.team, player) > 0;
    };
    for (const Race& race : races) {
        const rules::Terrain kind = map.terrain[race.at];
        const bool owned = race.owner && ours(*race.owner);
        const auto leaders = race.owner ? std::vector<rules::PlayerId>{} : race.leaders();
        const bool among = std::ranges::any_of(leaders, ours);
        const bool first = among && std::ranges::all_of(leaders, ours);
        share.owned += owned ? 1 : 0;
        share.first += first ? 1 : 0;
        share.contested += among && !first ? 1 : 0;
        if ((owned || first) && kind != rules::Terrain::Town && kind != rules::Terrain::Hq) {
            share.works += 1;
        }
        if (first) {
            share.arrivals.push_back(*race.day());
        }
        for (rules::PlayerId enemy = 0; enemy < rules::maxPlayers; ++enemy) {
            if (owned && kind == rules::Terrain::Hq && !ours(enemy) && race.days[enemy]) {
                share.threatened =
                    std::min(share.threatened.value_or(*race.days[enemy]), *race.days[enemy]);
            }
        }
    }
    std::ranges::sort(share.arrivals);
    for (const rules::PlayerId player : share.team) {
        share.strength +=
            map.players[player].funds + priceOfUnits(map.players[player].units, rules);
    }
    for (const rules::Wave& wave : map.waves) {
        share.strength += ours(wave.player) ? priceOfUnits(wave.units, rules) : 0;
    }
    return share;
}

/// Compares the teams, one measure at a time.
struct Judge {
    const rules::Map& map;
    Fairness& fairness;

    /// `words` take the leader, its value, the laggard and its value. A gap of at most `slack`, or
    /// a tenth, is close.
    template <class Measure>
    void compare(Measure measure, std::int64_t slack, Phrase words) {
        const auto [least, most] = std::ranges::minmax_element(fairness.shares, {}, measure);
        const std::int64_t high = std::invoke(measure, *most);
        const std::int64_t low = std::invoke(measure, *least);
        if (high == low) {
            return;
        }
        const bool close = high - low <= std::max(slack, high / 10);
        fairness.verdict = std::max(fairness.verdict, close ? Verdict::Close : Verdict::Uneven);
        fairness.reasons.insert(close ? fairness.reasons.end()
                                      : fairness.reasons.begin() + weighty++,
                                std::move(words).with(nameOfTeam(map, most->team), high,
                                                      nameOfTeam(map, least->team), low));
    }

    int weighty = 0;
};

} // namespace

Fairness fairnessOf(const rules::Map& map, const rules::Ruleset& rules) {
    Fairness fairness{.races = racesOf(map, rules)};
    for (Team& team : teamsOf(map)) {
        fairness.shares.push_back(shareOf(std::move(team), map, rules, fairness.races));
    }
    if (fairness.shares.size() < 2) {
        return fairness;
    }
    fairness.verdict = Verdict::Even;
    Judge judge{map, fairness};
    judge.compare(&Share::owned, 0, phrase("Properties at the start: %1 has %2, and %3 has %4."));
    if (map.capturing) {
        judge.compare(&Share::first, 1,
                      phrase("Neutral properties reached first: %1 has %2, and %3 has %4."));
        judge.compare(&Share::contested, 2,
                      phrase("Neutral properties reached in a tie: %1 has %2, and %3 has %4."));
        // Only as many as every team has, or having more would count as being slower.
        const std::size_t each = std::ranges::min(fairness.shares, {}, &Share::first).first;
        judge.compare(
            [&](const Share& share) {
                return std::reduce(share.arrivals.begin(), share.arrivals.begin() + each);
            },
            2,
            phrase("Days of marching to as many properties: %1 needs %2 in all, and %3 only %4."));
    }
    if (map.building) {
        judge.compare(&Share::works, 0,
                      phrase("Places to build, owned or nearest: %1 has %2, and %3 has %4."));
    }
    judge.compare(&Share::strength, rules.income,
                  phrase("Funds and units: %1 has %2, and %3 has %4."));
    judge.compare([&](const Share& share) { return map.players[share.team[0]].income; }, 0,
                  phrase("Income in percent: %1 gets %2, and %3 gets %4."));
    if (std::ranges::all_of(fairness.shares,
                            [](const Share& share) { return share.threatened.has_value(); })) {
        judge.compare([](const Share& share) { return *share.threatened; }, 1,
                      phrase("An enemy can be at %1's HQ on day %2, but at %3's on day %4."));
    }
    return fairness;
}

} // namespace hexmarch::mapping
