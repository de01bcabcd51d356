#include "core/rules/game.hpp"

#include "core/rules/flaws.hpp"
#include "core/rules/witness.hpp"

namespace hexmarch::rules {

Moment::Moment(std::shared_ptr<const Battlefield> field, Events* log)
    : field_(std::move(field)), state_(opening(*field_, log)) {
    memories_.resize(field_->map().fog ? field_->playerCount() : 0, {state_.properties_});
    lookAround();
}

Moment Moment::altered(std::shared_ptr<const Battlefield> field, const Events& changes) const {
    Moment other = *this;
    other.field_ = std::move(field);
    other.state_.field_ = other.field_.get();
    std::ranges::for_each(changes, [&](const Event& change) { other.state_.apply(change); });
    other.lookAround();
    return other;
}

void Moment::lookAround() {
    for (PlayerId team = 0; team < std::ssize(memories_); ++team) {
        if (field_->teamOf(team) == team) {
            recollect(memories_[team], state_, {event::TurnStarted{state_.toMove(), state_.day()}},
                      team);
        }
    }
}

PlayerView Moment::view(PlayerId player) const {
    return memories_.empty() ? PlayerView(state_, player)
                             : PlayerView(state_, player, memories_[field_->teamOf(player)]);
}

tl::expected<Entry, Refusal> Moment::play(const Order& order) {
    Entry entry{state_.toMove(), state_.day(), order};
    const std::optional<State> before = memories_.empty() ? std::nullopt : std::optional(state_);
    if (const Verdict verdict = rules::play(state_, order, &entry.events); !verdict) {
        return tl::unexpected(verdict.error());
    }
    for (PlayerId team = 0; team < std::ssize(memories_); ++team) {
        if (field_->teamOf(team) != team) {
            continue;
        }
        const Events seen = witness(*before, entry.events, team, memories_[team].sight);
        const bool learnt = recollect(memories_[team], state_, seen, team);
        if (field_->allied(team, entry.player)) {
            entry.revealed = learnt || std::ranges::any_of(seen, [](const Event& event) {
                                 return std::holds_alternative<event::Ambushed>(event);
                             });
        }
    }
    return entry;
}

// A checkpoint's size follows the map's, so they lie farther apart on a large one.
Game::Game(std::shared_ptr<const Battlefield> field)
    : now_(std::move(field), &openingEvents_),
      checkpointSpacing_(std::max(128, state().field().shape().cellCount() / 256)) {
    keepCheckpoint();
}

Result<Game> Game::start(Map map, Ruleset rules) {
    if (std::optional<Phrase> lack = lackOfOpponents(map)) {
        return failure(std::move(*lack));
    }
    return Battlefield::make(std::move(map), std::move(rules))
        .map([](std::shared_ptr<const Battlefield> field) { return Game(std::move(field)); });
}

Result<> Game::play(const Order& order) {
    tl::expected<Entry, Refusal> entry = now_.play(order);
    if (!entry) {
        return failure(describe(entry.error(), order, state()));
    }
    entry->events.shrink_to_fit();
    history_.push(std::move(*entry));
    if (orderCount() % checkpointSpacing_ == 0) {
        keepCheckpoint();
    }
    return {};
}

bool Game::canUndo() const {
    if (history().empty() || state().outcome()) {
        return false;
    }
    const Entry& last = history().back();
    return last.player == state().toMove() && last.day == state().day() && !last.revealed;
}

void Game::rewind(int orders) {
    now_ = at(orders);
    history_.truncate(orders);
    checkpoints_.resize((orders / checkpointSpacing_) + 1);
}

void Game::forgetPast() {
    openingEvents_.clear();
    history_.truncate(0);
    checkpoints_.clear();
    keepCheckpoint();
}

Moment Game::at(int orders) const {
    if (orders == orderCount()) {
        return now_;
    }
    const Checkpoint& checkpoint = checkpoints_[orders / checkpointSpacing_];
    Moment moment = *checkpoint.moment;
    for (int index = checkpoint.orders; index < orders; ++index) {
        moment.play(history()[index].order).value();
    }
    return moment;
}

std::vector<std::vector<Standing>> Game::standingsByDay() const {
    std::vector<std::vector<Standing>> days;
    State position = checkpoints_.front().moment->state();
    const auto note = [&] {
        std::vector<Standing>& standings = days.emplace_back();
        for (PlayerId player = 0; player < field().playerCount(); ++player) {
            standings.push_back(standingOf(position, player));
        }
    };
    note();
    for (const Entry& entry : history()) {
        std::ranges::for_each(entry.events, [&](const Event& event) { position.apply(event); });
        if (position.day() > entry.day || position.outcome()) {
            note();
        }
    }
    return days;
}

void Game::keepCheckpoint() {
    checkpoints_.push_back({orderCount(), std::make_shared<const Moment>(now_)});
}

} // namespace hexmarch::rules
