#include "core/ai/match.hpp"

namespace hexmarch::ai {

Thought Question::askOf(Player& player, Request request) const {
    request.seed = seed;
    Thought thought{.plan = plan};
    thought.decision = player.decide(view, thought.plan, request);
    return thought;
}

Match::Match(rules::Game game, std::vector<std::string> seats, std::uint64_t seed)
    : game_(std::move(game)), seats_(std::move(seats)), seed_(seed) {
    for (int index = 0; index < game_.orderCount(); ++index) {
        decisions_.push(nullptr);
    }
}

void Match::setDestination(rules::UnitId unit, std::optional<Hex> destination) {
    if (destination) {
        destinations_[unit] = *destination;
    } else {
        destinations_.erase(unit);
    }
}

void Match::setSeat(rules::PlayerId player, std::string seat) {
    if (player == state().toMove() && seats_[player] != seat) {
        plan_.clear();
    }
    seats_[player] = std::move(seat);
}

Question Match::question() const {
    return {game_.view(state().toMove()), plan_, seed_};
}

// A plan lasts one turn at most, so thinking that turn through again rebuilds it.
Question Match::revisit(int index, Player& player, const std::stop_token& stop) const {
    if (index == game_.orderCount()) {
        return question();
    }
    const std::span<const rules::Entry> history = game_.history();
    const rules::Entry& asked = history[index];
    int first = index;
    while (first > 0 && decisionAt(first - 1) != nullptr &&
           history[first - 1].player == asked.player && history[first - 1].day == asked.day) {
        --first;
    }
    rules::Moment moment = game_.at(first);
    Plan plan;
    for (int step = first; step < index; ++step) {
        if (!stop.stop_requested()) {
            player.decide(moment.view(asked.player), plan, {.seed = seed_, .stop = stop});
        }
        moment.play(history[step].order).value();
    }
    return {moment.view(asked.player), std::move(plan), seed_};
}

Result<> Match::play(const rules::Order& order) {
    return game_.play(order).map([&] {
        decisions_.push(nullptr);
        plan_.clear();
    });
}

Result<> Match::play(Thought thought) {
    const std::pair turn(state().day(), state().toMove());
    return game_.play(thought.decision.order).map([&] {
        std::vector<Candidate>& candidates = thought.decision.candidates;
        if (std::ssize(candidates) > keptCandidates) {
            candidates.resize(keptCandidates);
            candidates.shrink_to_fit();
        }
        decisions_.push(std::make_shared<const Decision>(std::move(thought.decision)));
        const bool sameTurn = turn == std::pair(state().day(), state().toMove());
        plan_ = sameTurn ? std::move(thought.plan) : Plan();
    });
}

void Match::rewind(int orders) {
    if (orders < game_.orderCount()) {
        game_.rewind(orders);
        decisions_.truncate(orders);
        plan_.clear();
    }
}

void Match::forgetPast() {
    game_.forgetPast();
    decisions_.truncate(0);
}

} // namespace hexmarch::ai
