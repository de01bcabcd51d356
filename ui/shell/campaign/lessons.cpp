#include "ui/shell/campaign/lessons.hpp"

#include "core/rules/legal.hpp"

namespace hexmarch::shell {
namespace {

using Deed = io::Lesson::Deed;

/// Nothing for a deed that is done in the debug panel.
std::optional<rules::Action> actionOfDeed(Deed deed) {
    using enum rules::Action;
    static constexpr std::array actions{Wait, Capture, Attack, Build, Board, Unload, End};
    const auto index = static_cast<std::size_t>(deed);
    return index < actions.size() ? std::optional(actions[index]) : std::nullopt;
}

hex::Hex hexToClick(const rules::Order& order) {
    const bool aimed = order.action == rules::Action::Attack;
    return aimed ? order.target : order.to;
}

/// Marks the first order that does the lesson and that no earlier lesson has counted.
bool claimOrder(const io::Lesson& lesson, rules::PlayerId hero, const rules::Game& game,
                std::set<int>& claimed) {
    for (int index = 0; index < game.orderCount(); ++index) {
        const rules::Entry& entry = game.history()[index];
        if (entry.player == hero && entry.order.action == actionOfDeed(lesson.deed) &&
            lesson.day.value_or(entry.day) == entry.day && claimed.insert(index).second) {
            return true;
        }
    }
    return false;
}

/// Of the orders that would do the lesson, the nearest to its hex, with the unit in hand if it can.
std::optional<rules::Order> exampleOf(const io::Lesson& lesson, const rules::State& known,
                                      std::vector<rules::Order> orders, const Pupil& pupil) {
    std::erase_if(orders, [&](const rules::Order& order) {
        return order.action != actionOfDeed(lesson.deed) ||
               (order.movesUnit() && !lesson.unit.empty() &&
                known.typeOf(*known.unit(order.unit)).name != lesson.unit);
    });
    if (orders.empty()) {
        return std::nullopt;
    }
    return std::ranges::min(orders, {}, [&](const rules::Order& order) {
        const int walk =
            order.movesUnit() ? hex::distance(known.unit(order.unit)->at, order.to) : 0;
        return std::tuple(order.unit != pupil.selected,
                          lesson.at ? hex::distance(*lesson.at, hexToClick(order)) : 0, walk);
    });
}

} // namespace

std::optional<Cue> cueFor(const io::Mission& mission, const rules::Game& game, const Pupil& pupil) {
    const rules::PlayerView view = game.view(mission.hero());
    const std::vector<rules::Order> orders = rules::legalOrders(view.known());
    const int today = game.state().day();
    std::set<int> claimed;
    for (int index = 0; index < std::ssize(mission.lessons); ++index) {
        const io::Lesson& lesson = mission.lessons[index];
        const bool done = pupil.didInPanel.contains(lesson.deed) ||
                          claimOrder(lesson, mission.hero(), game, claimed);
        if (done || lesson.day.value_or(today) != today) {
            continue;
        }
        if (!actionOfDeed(lesson.deed) || lesson.deed == Deed::End) {
            return Cue{index, lesson.text, lesson.at};
        }
        if (const std::optional<rules::Order> order =
                exampleOf(lesson, view.known(), orders, pupil)) {
            if (order->movesUnit() && order->unit != pupil.selected) {
                return Cue{index, lesson.select.empty() ? lesson.text : lesson.select,
                           view.known().unit(order->unit)->at};
            }
            return Cue{index, lesson.text, hexToClick(*order)};
        }
    }
    return std::nullopt;
}

} // namespace hexmarch::shell
