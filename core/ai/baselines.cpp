#include "core/ai/baselines.hpp"

#include "core/base/random.hpp"
#include "core/rules/legal.hpp"

namespace hexmarch::ai {

Decision Idle::decide(const rules::PlayerView& /*view*/, Plan& /*plan*/,
                      const Request& /*request*/) {
    return {.order = rules::Order::end(),
            .why = phrase("It ends its turn, as it always does."),
            .candidates = {{rules::Order::end()}}};
}

Decision RandomPlayer::decide(const rules::PlayerView& view, Plan& /*plan*/,
                              const Request& request) {
    const std::vector<rules::Order> legal = rules::legalOrders(view.known());
    const rules::Order& order = Random(mix(request.seed, view.hash())).pick(legal);
    return {.order = order,
            .why =
                phrase("It drew this order by lot from the %1 that are legal.").with(legal.size()),
            .candidates = {{order}}};
}

} // namespace hexmarch::ai
