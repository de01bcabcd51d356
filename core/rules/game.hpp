#pragma once

#include "core/base/shared_log.hpp"
#include "core/rules/play.hpp"
#include "core/rules/standing.hpp"
#include "core/rules/view.hpp"

namespace hexmarch::rules {

/// One order that was played.
struct Entry {
    PlayerId player = 0;
    int day = 0;
    Order order;
    Events events;
    /// Under fog, it showed its player something new, and so cannot be undone.
    bool revealed = false;
};

/// The truth and what each team remembers of it, at one point of a game.
class Moment {
public:
    explicit Moment(std::shared_ptr<const Battlefield> field, Events* log = nullptr);

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] PlayerView view(PlayerId player) const;
    tl::expected<Entry, Refusal> play(const Order& order);
    /// A what-if: this moment on a field with the same properties but perhaps other terrain, and
    /// with `changes` (`Appeared`, `Vanished`, `Captured`, `Paid`) applied as they are.
    [[nodiscard]] Moment altered(std::shared_ptr<const Battlefield> field,
                                 const Events& changes) const;

private:
    void lookAround();

    std::shared_ptr<const Battlefield> field_;
    State state_;
    /// By team; empty with no fog.
    std::vector<Recollection> memories_;
};

/// A game and its history. It is also its own replay: `at` gives any earlier point. A copy
/// shares the history, so it is cheap however long the game.
class Game {
public:
    explicit Game(std::shared_ptr<const Battlefield> field);
    /// Sets the map up, and refuses one that lacks two opposed sides.
    static Result<Game> start(Map map, Ruleset rules);

    [[nodiscard]] const Battlefield& field() const { return state().field(); }
    [[nodiscard]] const State& state() const { return now_.state(); }
    [[nodiscard]] const Moment& now() const { return now_; }
    [[nodiscard]] PlayerView view(PlayerId player) const { return now_.view(player); }
    /// What happened before the first order: arrivals, income, messages.
    [[nodiscard]] const Events& openingEvents() const { return openingEvents_; }
    [[nodiscard]] std::span<const Entry> history() const { return history_.items(); }
    [[nodiscard]] int orderCount() const { return static_cast<int>(history().size()); }

    /// Plays an order for the player to move, or says why not.
    Result<> play(const Order& order);

    /// Whether the last order is of this turn and revealed nothing.
    [[nodiscard]] bool canUndo() const;
    /// Goes back to when `orders` had been played, and forgets the rest.
    void rewind(int orders);
    /// Makes the present the start, so that memory does not grow. The game cannot then be saved.
    void forgetPast();
    /// The game when `orders` had been played. Its cost does not grow with the game's length.
    [[nodiscard]] Moment at(int orders) const;

    /// Each player's standing as each day began, from day 1, and once more at the game's end.
    [[nodiscard]] std::vector<std::vector<Standing>> standingsByDay() const;

private:
    struct Checkpoint {
        int orders;
        std::shared_ptr<const Moment> moment;
    };

    void keepCheckpoint();

    Events openingEvents_;
    Moment now_;
    SharedLog<Entry> history_;
    std::vector<Checkpoint> checkpoints_;
    int checkpointSpacing_;
};

} // namespace hexmarch::rules
