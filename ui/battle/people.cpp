#include "ui/battle/people.hpp"

#include "core/arena/seat.hpp"

namespace hexmarch::battle {

std::vector<rules::PlayerId> peopleIn(const ai::Match& match) {
    const rules::State& state = match.state();
    const int count = state.field().playerCount();
    std::vector<rules::PlayerId> people;
    for (int step = 0; step < count; ++step) {
        const rules::PlayerId player = (state.toMove() + step) % count;
        if (match.isHuman(player) && state.alive(player)) {
            people.push_back(player);
        }
    }
    return people;
}

std::string programOf(std::string_view seat) {
    return arena::parseSeat(seat).value_or(arena::Seat()).command;
}

bool needsHandOver(const ai::Match& match) {
    const rules::Battlefield& field = match.game().field();
    const std::vector<rules::PlayerId> people = peopleIn(match);
    return field.map().fog && std::ranges::any_of(people, [&](rules::PlayerId person) {
               return !field.allied(person, people.front());
           });
}

int sinceLastTurn(const rules::Game& game, rules::PlayerId player) {
    int index = game.orderCount();
    while (index > 0 && (game.history()[index - 1].player != player ||
                         game.history()[index - 1].order.action != rules::Action::End)) {
        --index;
    }
    return index;
}

bool isMidTurn(const rules::Game& game, rules::PlayerId player) {
    return game.orderCount() > 0 && game.state().toMove() == player &&
           game.history().back().player == player;
}

} // namespace hexmarch::battle
