#include "core/ai/tactics/staff.hpp"

namespace hexmarch::ai::tactics {
namespace {

/// Each stage moves before the next.
enum class Stage : std::uint8_t {
    /// Half unloaded: it cannot move, and its other passenger is waiting.
    Unload,
    /// Attacks and captures, the most profitable first.
    Strike,
    /// The line forms, so that those behind it can see what it screens.
    Line,
    Capturers,
    Guns,
    /// Last, when their passengers have had the chance to board.
    Carriers,
};

Stage stageOf(const UnitType& type) {
    if (type.capacity > 0 || !(type.armed() || type.captures)) {
        return Stage::Carriers;
    }
    if (type.indirect()) {
        return Stage::Guns;
    }
    return type.captures ? Stage::Capturers : Stage::Line;
}

} // namespace

Staff::Staff(const rules::Battlefield& field, PlayerId player, const Weights& weights)
    : situation_(field, player, weights), errands_(situation_), ways_(situation_, errands_),
      navigator_(situation_, errands_, ways_) {}

Staff& Staff::brief(std::unique_ptr<Staff>& staff, const rules::PlayerView& view,
                    std::uint64_t seed, const Weights& weights) {
    if (!staff || &staff->situation_.field() != &view.field() ||
        staff->situation_.player() != view.player()) {
        staff = std::make_unique<Staff>(view.field(), view.player(), weights);
    }
    staff->situation_.look(view, seed);
    return *staff;
}

const Unit* Staff::nextUnit() {
    const Unit* best = nullptr;
    std::pair<Stage, int> bestRank;
    for (const Unit* unit : situation_.own()) {
        if (!unit->canAct()) {
            continue;
        }
        const UnitType& type = situation_.type(unit->type);
        // Within a stage the oldest goes first: it is farthest ahead, and makes room.
        std::pair<Stage, int> rank{stageOf(type), 0};
        if (unit->readiness == rules::Readiness::Unloading) {
            rank.first = Stage::Unload;
        } else if (const Blow& blow = situation_.blowOf(*unit); blow.value > 0) {
            rank = {Stage::Strike, -urgencyOf(blow, type)};
        }
        if (best == nullptr || rank < bestRank) {
            best = unit;
            bestRank = rank;
        }
    }
    return best;
}

Scorer Staff::scorerFor(const Unit& unit, int temper) {
    return {situation_, errands_, ways_, navigator_, unit, temper};
}

Purchases Staff::purchases() {
    return {situation_, errands_, ways_, navigator_};
}

Option Staff::score(const rules::Order& order) {
    if (order.movesUnit()) {
        return scorerFor(*situation_.state().unit(order.unit)).score(order);
    }
    Option option{order};
    if (order.action == rules::Action::Build) {
        const Purchases all = purchases();
        const auto found = std::ranges::find(all.options(), order, &Option::order);
        return found != all.options().end() ? *found : option;
    }
    for (const Unit* unit : situation_.own()) {
        if (unit->canAct()) {
            const int idle = situation_.worth().body(unit->type, unit->hp);
            option.add(Factor::UnitsLeft, -scaled(idle, situation_.weight(Weight::Advance)));
        }
    }
    return option;
}

} // namespace hexmarch::ai::tactics
