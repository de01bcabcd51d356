#include "core/ai/tactics/situation.hpp"

#include "core/base/random.hpp"
#include "core/rules/standing.hpp"

namespace hexmarch::ai::tactics {
namespace {

int balanceOf(std::int64_t ours, std::int64_t theirs) {
    return scaled(ours - theirs, 100, std::max<std::int64_t>(ours + theirs, 1));
}

} // namespace

Situation::Situation(const rules::Battlefield& field, PlayerId player, const Weights& weights)
    : field_(field.shared_from_this()), player_(player), weights_(&weights), worth_(field, weights),
      regions_(field.rules().movements.size()) {
    for (rules::MovementId movement = 0; movement < std::ssize(field.rules().movements);
         ++movement) {
        int hexes = 0;
        int cost = 0;
        field.shape().forEach([&](Hex hex) {
            const hex::StepCost step = field.costs(movement).at(hex);
            hexes += step ? 1 : 0;
            cost += step.value_or(0);
        });
        // A route picks its ground, so it does better than the mean.
        paces_.push_back(scaled(hexes, 300, hexes + (2 * cost) + 1));
    }
}

void Situation::look(const rules::PlayerView& view, std::uint64_t seed) {
    seed_ = seed;
    beliefs_ = beliefsOf(view);
    forgetChanges(lurkingBefore_, beliefs_.lurking);
    follow(view.known());
}

void Situation::follow(const State& state) {
    const bool first = ++revision_ == 1;
    state_ = &state;
    if (first || !std::ranges::equal(propertiesBefore_, state.properties())) {
        propertiesBefore_.assign(state.properties().begin(), state.properties().end());
        blows_.clear();
        surveyProperties();
    }
    forgetChanges(unitsBefore_, state.units());
    surveyUnits();
}

void Situation::forgetChanges(std::vector<Unit>& before, std::span<const Unit> now) {
    std::vector<Hex> changed;
    auto old = before.begin();
    for (const Unit& unit : now) {
        for (; old != before.end() && old->id <= unit.id && *old != unit; ++old) {
            changed.push_back(old->at);
        }
        if (old != before.end() && *old == unit) {
            ++old;
        } else {
            changed.push_back(unit.at);
        }
    }
    for (; old != before.end(); ++old) {
        changed.push_back(old->at);
    }
    if (changed.size() > 12) {
        zones_.clear();
        blows_.clear();
    } else {
        std::ranges::for_each(changed, [&](Hex hex) { forgetAround(hex); });
    }
    if (!changed.empty()) {
        before.assign(now.begin(), now.end());
    }
}

void Situation::forgetAround(Hex hex) {
    const auto touched = [&](const auto& entry) {
        return hex::distance(entry.second.at, hex) <= entry.second.radius;
    };
    std::erase_if(zones_, touched);
    std::erase_if(blows_, touched);
}

void Situation::surveyProperties() {
    ownersKey_ = 0;
    ourProperties_ = theirProperties_ = 0;
    wards_.clear();
    for (const rules::Property& site : state().properties()) {
        ownersKey_ = mix(ownersKey_, site.owner.value_or(-1), site.kind);
        if (site.owner) {
            ++(field_->allied(*site.owner, player_) ? ourProperties_ : theirProperties_);
        }
        if (site.kind == rules::Terrain::Hq && site.owner && field_->map().capturing &&
            field_->allied(*site.owner, player_)) {
            wards_.push_back(site.at);
        }
    }
    const rules::Map& map = field_->map();
    if (map.goal.keep && field_->allied(rules::keeperOf(map), player_)) {
        wards_.push_back(*map.goal.keep);
    }
    if (map.goal.capture && !rules::winsByCapture(*field_, player_)) {
        wards_.push_back(*map.goal.capture);
    }
}

/// Of one enemy team, since they fight each other too.
std::int64_t Situation::likelyEnemyArmy(std::int64_t ours, std::int64_t seen) const {
    std::bitset<rules::maxPlayers> teams;
    for (PlayerId other = 0; other < field_->playerCount(); ++other) {
        if (state().alive(other) && !field_->allied(other, player_)) {
            teams.set(field_->teamOf(other));
        }
    }
    // Under fog, what it cannot see is guessed from the properties that pay for it. Those that it
    // last saw neutral may be the enemy's by now.
    const int neutral =
        static_cast<int>(state().properties().size()) - ourProperties_ - theirProperties_;
    const int share = std::min(scaled(theirProperties_ + neutral, 100, ourProperties_ + 1), 100);
    const std::int64_t guessed = field_->map().fog ? ours * share * share / 12'000 : 0;
    return std::max(seen / std::max<std::int64_t>(teams.count(), 1), guessed);
}

void Situation::surveyUnits() {
    own_.clear();
    friends_.clear();
    enemies_.clear();
    foes_.list(state(), player_);
    std::int64_t ours = 0;
    std::int64_t theirs = 0;
    for (const Unit& unit : state().units()) {
        if (unit.aboard()) {
            continue;
        }
        const bool friendly = field_->allied(unit.owner, player_);
        (friendly ? friends_ : enemies_).push_back(&unit);
        (friendly ? ours : theirs) += worth_.body(unit.type, unit.hp);
        if (unit.owner == player_) {
            own_.push_back(&unit);
        }
    }
    for (const Unit& unit : beliefs_.lurking) {
        enemies_.push_back(&unit);
        theirs += worth_.body(unit.type, unit.hp);
    }
    for (const Unit& unit : beliefs_.lost) {
        theirs += worth_.body(unit.type, unit.hp);
    }
    const std::int64_t likely = likelyEnemyArmy(ours, theirs);
    balance_ = balanceOf(ours, likely);
    unseenShare_ = scaled(std::max<std::int64_t>(likely - theirs, 0), 100, ours + 1);
    enemiesKey_ = mix(beliefs_.lurking.size(), urge());
    for (const Unit* enemy : enemies_) {
        const std::uint64_t place = field_->shape().cell(enemy->at);
        enemiesKey_ =
            mix(enemiesKey_, (place << 32U) + (2 * enemy->type) + (enemy->capture > 0 ? 1 : 0));
    }
}

bool Situation::couldTake(const Unit& enemy, Hex hex) const {
    if (field_->map().capturing && field_->siteAt(hex)) {
        return type(enemy.type).captures;
    }
    return !field_->flies(enemy.type) && winsByStanding(*field_, enemy.owner, hex);
}

bool Situation::holdsOut() const {
    const rules::Map& map = field_->map();
    const bool survives = map.goal.survive && field_->allied(*map.goal.survive, player_);
    const bool keeps = map.goal.keep && field_->allied(rules::keeperOf(map), player_);
    return !map.building && map.goal.days && (survives || keeps);
}

int Situation::afterPatience(int fear) const {
    constexpr int longWar = 30;
    const std::int64_t overdue = std::max(state().day() - longWar, 0);
    const std::int64_t worn =
        weight(Weight::Impatience) * (state().day() + (overdue * overdue / 4));
    return holdsOut() ? fear : scaled(fear, 1000, 1000 + worn);
}

int Situation::afterConcealment(int danger, Hex hex) const {
    const bool hidden = field_->map().fog && field_->rules().terrain[field_->terrain(hex)].hides;
    return hidden ? scaled(danger, 100 - weight(Weight::Concealment)) : danger;
}

const hex::Regions& Situation::regions(TypeId id) {
    std::optional<hex::Regions>& known = regions_[type(id).movement];
    if (!known) {
        known.emplace(field_->shape(),
                      [&costs = field_->costsFor(id)](Hex hex) { return costs.at(hex); });
    }
    return *known;
}

const Zone& Situation::zoneOf(const Unit& enemy) {
    auto found = zones_.find(enemy.id);
    if (found == zones_.end()) {
        const int radius = type(enemy.type).indirect() ? 0 : type(enemy.type).move + 1;
        found =
            zones_.emplace(enemy.id, Note<Zone>{enemy.at, radius, {state(), enemy, player_}}).first;
    }
    return found->second.value;
}

const Blow& Situation::blowOf(const Unit& unit) {
    auto found = blows_.find(unit.id);
    if (found == blows_.end()) {
        // One step beyond its targets stand the friends that flank them.
        const int radius = std::max(strikingRange(type(unit.type)), type(unit.type).move) + 1;
        std::optional<hex::Reach> reach;
        const Note<Blow> note{unit.at, radius, bestBlow(state(), unit, worth_, foes_, reach)};
        found = blows_.emplace(unit.id, note).first;
    }
    return found->second.value;
}

int Situation::sway(const Unit& unit, int steps) const {
    if (steps >= swayRadius || (type(unit.type).capacity > 0 && !type(unit.type).armed())) {
        return 0;
    }
    return scaled(worth_.body(unit.type, unit.hp), std::min(swayRadius - steps, 6), 6);
}

int Situation::balanceAt(Hex hex) const {
    const auto sum = [&](std::span<const Unit* const> units) {
        std::int64_t total = 0;
        for (const Unit* unit : units) {
            total += sway(*unit, hex::distance(unit->at, hex));
        }
        return total;
    };
    return balanceOf(sum(friends_), sum(enemies_));
}

} // namespace hexmarch::ai::tactics
