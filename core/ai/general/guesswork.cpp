#include "core/ai/general/guesswork.hpp"

#include "core/base/random.hpp"

namespace hexmarch::ai::general {
namespace {

using rules::Unit;

/// Far above those of real units.
constexpr rules::UnitId firstSupposedId = 1'000'000'000;
/// A unit sees about this far, so its double stands no farther back for it.
constexpr int usualVision = 3;
/// One that stands farther back than this could not strike next turn.
constexpr int deepest = 8;

/// Where enemies come from: their production sites.
std::vector<const rules::Property*> enemyHomes(const tactics::Situation& now) {
    std::vector<const rules::Property*> homes;
    for (const rules::Property& site : now.state().properties()) {
        if (site.owner && !now.field().allied(*site.owner, now.player()) &&
            now.field().produces(site.kind)) {
            homes.push_back(&site);
        }
    }
    return homes;
}

Hex stepTowards(Hex from, Hex to) {
    const auto gap = [&](Hex hex) {
        const auto [q, r] = hex - to;
        return (q * q) + (q * r) + (r * r);
    };
    return std::ranges::min(hex::neighbours(from), {}, gap);
}

class Guesser {
public:
    Guesser(const rules::PlayerView& view, const tactics::Situation& now)
        : view_(view), now_(now), homes_(enemyHomes(now)) {}

    /// An enemy whose last hex is now seen to be empty has fallen back towards home.
    void addLost(const Unit& lost) {
        const Hex home = homeNearest(lost.at).at;
        Hex at = lost.at;
        for (int steps = 0; steps < deepest && at != home && !place(lost, at); ++steps) {
            at = stepTowards(at, home);
        }
    }

    void addDouble(Unit unit) {
        const rules::Property& home = homeNearest(unit.at);
        const int marched = (now_.state().day() - 1) * now_.pace(unit.type) / 100;
        std::vector<Hex> way;
        for (Hex at = home.at; at != unit.at && std::ssize(way) <= marched && isHidden(at);
             at = stepTowards(at, unit.at)) {
            way.push_back(at);
        }
        if (way.empty()) {
            return;
        }
        const int depth = std::max(hex::distance(unit.at, way.back()) - usualVision, 0);
        unit.owner = *home.owner;
        if (depth <= deepest) {
            const Hex at = way[std::max<std::ptrdiff_t>(std::ssize(way) - 1 - depth, 0)];
            if (!place(unit, at)) {
                std::ignore = std::ranges::any_of(hex::neighbours(at),
                                                  [&](Hex hex) { return place(unit, hex); });
            }
        }
    }

    [[nodiscard]] bool hasClue() const { return !homes_.empty(); }
    [[nodiscard]] std::vector<Unit> take() && { return std::move(supposed_); }

private:
    [[nodiscard]] const rules::Property& homeNearest(Hex hex) const {
        return *std::ranges::min(
            homes_, {}, [&](const rules::Property* home) { return hex::distance(home->at, hex); });
    }

    [[nodiscard]] bool isHidden(Hex hex) const {
        return !now_.field().shape().contains(hex) || !view_.sight().covers(hex);
    }

    bool place(const Unit& like, Hex at) {
        const auto taken = [&](const std::vector<Unit>& units) {
            return std::ranges::find(units, at, &Unit::at) != units.end();
        };
        if (!now_.field().shape().contains(at) || !isHidden(at) ||
            !now_.field().costsFor(like.type).at(at) || taken(supposed_) ||
            taken(now_.beliefs().lurking)) {
            return false;
        }
        const rules::UnitType& type = now_.type(like.type);
        const auto id = static_cast<rules::UnitId>(firstSupposedId + supposed_.size());
        supposed_.push_back({id, like.type, like.owner, at, like.hp, type.fuel, type.ammo});
        return true;
    }

    const rules::PlayerView& view_;
    const tactics::Situation& now_;
    std::vector<const rules::Property*> homes_;
    std::vector<Unit> supposed_;
};

} // namespace

std::vector<Unit> supposedEnemies(const rules::PlayerView& view, const tactics::Situation& now) {
    if (!view.fogged()) {
        return {};
    }
    Guesser guesser(view, now);
    if (!guesser.hasClue()) {
        return {};
    }
    for (const Unit& lost : now.beliefs().lost) {
        if (now.type(lost.type).armed()) {
            guesser.addLost(lost);
        }
    }
    const int share = tactics::scaled(now.unseenShare(), now.weight(Weight::Suspicion));
    for (const Unit* unit : now.own()) {
        Random random(mix(now.seed(), now.state().day(), unit->id));
        if (now.type(unit->type).armed() && random.chance(share)) {
            guesser.addDouble(*unit);
        }
    }
    return std::move(guesser).take();
}

} // namespace hexmarch::ai::general
