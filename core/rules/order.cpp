#include "core/rules/order.hpp"

namespace hexmarch::rules {
namespace {

constexpr std::array<std::string_view, 9> actionNames{
    "wait", "capture", "attack", "board", "join", "unload", "build", "end", "resign"};

} // namespace

std::string_view nameOf(Action action) {
    return actionNames[static_cast<int>(action)];
}

std::optional<Action> actionNamed(std::string_view name) {
    const auto* found = std::ranges::find(actionNames, name);
    return found != actionNames.end()
               ? std::optional(static_cast<Action>(found - actionNames.begin()))
               : std::nullopt;
}

} // namespace hexmarch::rules
