#include "core/rules/play.hpp"

#include "core/rules/permission.hpp"
#include "core/rules/resolver.hpp"

namespace hexmarch::rules {

State opening(const Battlefield& field, Events* log) {
    State state(field);
    Resolver(state, log).open();
    return state;
}

Verdict play(State& state, const Order& order, Events* log) {
    PathBuffer buffer;
    return permit(state, order, buffer).map([&](std::span<const Hex> path) {
        Resolver(state, log).resolve(order, path);
    });
}

} // namespace hexmarch::rules
