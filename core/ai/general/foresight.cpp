#include "core/ai/general/foresight.hpp"

#include "core/ai/tactics/ledger.hpp"
#include "core/rules/permission.hpp"
#include "core/rules/resolver.hpp"

namespace hexmarch::ai::general {
namespace {

using rules::Order;
using rules::Unit;
using tactics::Factor;
using tactics::scaled;

constexpr int widestScene = 14;
constexpr int narrowestScene = 5;
constexpr int unitsInScene = 56;

/// The lead, apart from any result.
int materialOf(const rules::State& state, const tactics::Situation& now) {
    const tactics::Ledger ledger(state, now.player(), now.worth());
    return ledger.total() - ledger.result;
}

/// The team's own captures are already in the ledger, and counting them again would reward
/// putting them off.
bool counts(const tactics::Blow& blow, bool friendly) {
    return blow.value > 0 && (!friendly || blow.action == rules::Action::Attack);
}

} // namespace

void Outlook::addTo(tactics::Option& option) const {
    option.add(Factor::ThisTurn, thisTurn);
    option.add(Factor::Reply, reply);
    option.add(Factor::FollowUp, followUp);
    option.add(Factor::InTheWay, displaced);
}

Foresight::Foresight(const tactics::Situation& situation)
    : now_(&situation), leadBefore_(materialOf(situation.state(), situation)),
      state_(situation.state()) {}

Foresight::Foresight(const tactics::Situation& situation, Hex centre) : Foresight(situation) {
    centre_ = centre;
    std::array<int, widestScene + 1> atDistance{};
    for (const Unit& unit : state_.units()) {
        if (const int steps = hex::distance(unit.at, centre); steps <= widestScene) {
            ++atDistance[steps];
        }
    }
    int count = atDistance[0];
    while (radius_ < widestScene &&
           (radius_ < narrowestScene || count + atDistance[radius_ + 1] <= unitsInScene)) {
        count += atDistance[++radius_];
    }
}

void Foresight::carryOut(const Order& order, const Unit& unit) {
    // In one stride: the hexes on the way change nothing but a little fuel.
    const std::span<const Hex> stride(&order.to, order.to == unit.at ? 0 : 1);
    rules::Resolver(state_, nullptr).resolve(order, stride);
}

bool Foresight::canGetTo(const Unit& unit, Hex to) {
    if (!rules::canMove(unit)) {
        return false;
    }
    // Enemies only vanish in the player's turn, so what was in reach as it stood still is.
    auto known = reachesBefore_.find(unit.id);
    if (known == reachesBefore_.end()) {
        const rules::State& before = now_->state();
        known = reachesBefore_.emplace(unit.id, rules::reachAmongKnown(before, unit)).first;
    }
    return known->second.contains(to) || rules::reachAmongKnown(state_, unit).contains(to);
}

bool Foresight::tryOrder(const Order& order) {
    ++work_;
    const Unit& unit = *state_.unit(order.unit);
    const bool moves = order.to != unit.at;
    const bool legal =
        (!moves || canGetTo(unit, order.to)) && rules::permitAction(state_, unit, order, moves);
    if (legal) {
        carryOut(order, unit);
    }
    return legal;
}

Order Foresight::playOrMend(const Order& order, Outlook& outlook) {
    if (tryOrder(order)) {
        return order;
    }
    const Unit& unit = *state_.unit(order.unit);
    const tactics::Worth& worth = now_->worth();
    if (order.action == rules::Action::Attack) {
        std::optional<hex::Reach> reach;
        const tactics::Blow blow = tactics::bestBlow(state_, unit, worth, now_->foes(), reach);
        if (blow.value > 0 && tryOrder(blow.orderFor(order.unit))) {
            return blow.orderFor(order.unit);
        }
    }
    // The nearest to the hex that it meant to end on, on its own side first.
    std::array<Hex, 7> hexes{order.to};
    std::ranges::copy(hex::neighbours(order.to), hexes.begin() + 1);
    std::ranges::stable_sort(hexes.begin() + 1, hexes.end(), {},
                             [&](Hex hex) { return hex::distance(hex, unit.at); });
    const int march = std::max(
        scaled(worth.body(unit.type, unit.hp), now_->weight(Weight::Advance)), worth.coin() / 2);
    for (const Hex hex : hexes) {
        if ((hex == unit.at || state_.unitAt(hex) == nullptr) &&
            tryOrder(Order::wait(order.unit, hex))) {
            outlook.displaced -= hex == order.to ? 0 : march / 4;
            return Order::wait(order.unit, hex);
        }
    }
    outlook.displaced -= march;
    return Order::wait(unit.id, unit.at);
}

bool Foresight::passTurn() {
    // A limit that only stops the game must not change how it is played, so the last day is
    // rehearsed as the day before.
    const rules::Goal& goal = now_->field().map().goal;
    if (goal.days == state_.day() && !goal.survive && !goal.keep) {
        state_.apply(rules::event::TurnStarted{state_.toMove(), state_.day() - 1});
    }
    return rules::play(state_, Order::end()).has_value();
}

void Foresight::addLurkers() {
    for (const std::vector<Unit>* hidden : {&now_->beliefs().lurking, &now_->beliefs().supposed}) {
        for (const Unit& unit : *hidden) {
            // Those of a wave arrive by the rules.
            if (unit.id > 0 && inScene(unit.at) && state_.unitAt(unit.at) == nullptr &&
                state_.alive(unit.owner)) {
                state_.apply(rules::event::Appeared{unit});
            }
        }
    }
}

void Foresight::lineUp(bool friendly) {
    foes_.list(state_, state_.toMove());
    strikers_.clear();
    for (const Unit& unit : state_.units()) {
        if (unit.owner != state_.toMove() || !unit.canAct() || !inScene(unit.at)) {
            continue;
        }
        ++work_;
        const std::size_t slot = strikers_.size();
        if (reaches_.size() <= slot) {
            reaches_.emplace_back();
        }
        reaches_[slot].reset();
        const tactics::Blow blow =
            tactics::bestBlow(state_, unit, now_->worth(), foes_, reaches_[slot]);
        if (counts(blow, friendly)) {
            strikers_.push_back(
                {unit.id, unit.at, slot, blow, urgencyOf(blow, state_.typeOf(unit))});
        }
    }
    std::ranges::sort(strikers_, {},
                      [](const Striker& each) { return std::pair(-each.urgency, each.id); });
}

int Foresight::strike(Orders* played) {
    const rules::Battlefield& field = now_->field();
    const bool friendly = field.allied(state_.toMove(), now_->player());
    lineUp(friendly);
    std::int64_t gain = 0;
    changes_.clear();
    for (Striker& striker : strikers_) {
        const Unit* unit = state_.unit(striker.id);
        if (state_.outcome() || unit == nullptr) {
            break;
        }
        const int range = tactics::strikingRange(state_.typeOf(*unit));
        // A defeat takes a whole army off the board at once.
        bool stale = striker.blow.action == rules::Action::Attack &&
                     state_.unitAt(striker.blow.target) == nullptr;
        for (const auto& [at, opened] : changes_) {
            if (hex::distance(at, striker.at) <= range) {
                stale = true;
                if (opened) {
                    reaches_[striker.slot].reset();
                }
            }
        }
        const tactics::Blow blow =
            stale ? tactics::bestBlow(state_, *unit, now_->worth(), foes_, reaches_[striker.slot])
                  : striker.blow;
        if (!counts(blow, friendly)) {
            continue;
        }
        const bool attack = blow.action == rules::Action::Attack;
        if (friendly || !attack ||
            field.allied(state_.unitAt(blow.target)->owner, now_->player())) {
            gain +=
                attack && !friendly ? now_->afterConcealment(blow.value, blow.target) : blow.value;
        }
        ++work_;
        const Order order = blow.orderFor(striker.id);
        carryOut(order, *unit);
        changes_.emplace_back(blow.to, false);
        if (attack) {
            changes_.emplace_back(blow.target, state_.unitAt(blow.target) == nullptr);
        }
        if (played != nullptr) {
            played->push_back(order);
        }
    }
    return scaled(gain, friendly ? 100 : -100);
}

int Foresight::result() const {
    if (!state_.outcome() && state_.alive(now_->player())) {
        return 0;
    }
    const int value = tactics::Ledger(state_, now_->player(), now_->worth()).result;
    // Under fog, the last enemy in sight may not be the last.
    const bool doubtful =
        value > 0 && now_->field().map().fog && state_.outcome()->ending == rules::Ending::Rout;
    return doubtful ? 0 : value;
}

Order Foresight::inSupport(const Order& planned, const Unit& unit, Hex target, Outlook& outlook) {
    const bool free =
        planned.action == rules::Action::Wait || planned.action == rules::Action::Attack;
    if (!free || hex::distance(unit.at, target) > tactics::strikingRange(state_.typeOf(unit))) {
        return planned;
    }
    ++work_;
    std::optional<hex::Reach> reach;
    const tactics::Blow blow = tactics::bestBlow(state_, unit, now_->worth(), now_->foes(), reach);
    if (!counts(blow, true) || hex::distance(blow.target, target) > 1 ||
        (planned.action == rules::Action::Attack && planned.target == blow.target)) {
        return planned;
    }
    outlook.supported = true;
    return blow.orderFor(unit.id);
}

Outlook Foresight::playBetter(const Order& first, std::span<const Order> rest) {
    const Outlook alone = play(&first, rest);
    if (first.action != rules::Action::Attack) {
        return alone;
    }
    const Outlook together = play(&first, rest, nullptr, Support::Joins);
    return together.supported && together.total() > alone.total() ? together : alone;
}

Line Foresight::lineOf(const Order& first, std::span<const Order> rest) {
    const bool together =
        first.action == rules::Action::Attack && playBetter(first, rest).supported;
    Line line;
    play(&first, rest, &line, together ? Support::Joins : Support::None);
    return line;
}

Outlook Foresight::play(const Order* first, std::span<const Order> rest, Line* line,
                        Support support) {
    const rules::PlayerId player = now_->player();
    state_ = now_->state();
    Outlook outlook;
    const auto note = [&](const Order& order) {
        if (line != nullptr) {
            line->orders.push_back(order);
        }
    };
    if (first != nullptr && tryOrder(*first)) {
        note(*first);
    }
    for (const Order& order : rest) {
        const Unit* unit = state_.unit(order.unit);
        if (unit != nullptr && unit->canAct() && !state_.outcome()) {
            if (!inScene(unit->at) && !inScene(order.to)) {
                note(order);
            } else if (support == Support::Joins) {
                note(playOrMend(inSupport(order, *unit, first->target, outlook), outlook));
            } else {
                note(playOrMend(order, outlook));
            }
        }
    }
    const int resultNow = result();
    outlook.thisTurn = materialOf(state_, *now_) - leadBefore_ + resultNow;
    if (state_.outcome() || state_.toMove() != player ||
        (support == Support::Joins && !outlook.supported)) {
        return outlook;
    }

    addLurkers();
    int reply = 0;
    while (passTurn() && !state_.outcome() && state_.alive(player) && state_.toMove() != player) {
        reply += strike(line != nullptr ? &line->reply : nullptr);
    }
    outlook.reply =
        now_->afterPatience(scaled(reply, now_->weight(Weight::Reply))) + (result() / 2);
    if (!state_.outcome() && state_.toMove() == player) {
        outlook.followUp =
            now_->afterPatience(scaled(strike(nullptr), now_->weight(Weight::FollowUp)));
        // An enemy that sees the trap will keep out of it.
        if (const int trap = outlook.reply + outlook.followUp; trap > 0) {
            outlook.followUp -= scaled(trap, 100 - now_->weight(Weight::Bait));
        }
    }
    return outlook;
}

} // namespace hexmarch::ai::general
