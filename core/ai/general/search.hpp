#pragma once

#include "core/ai/general/foresight.hpp"
#include "core/ai/player.hpp"
#include "core/ai/tactics/staff.hpp"

namespace hexmarch::ai::general {

/// A whole turn's moves, and what they are worth.
struct Draft {
    /// The captain's caution that it started from, in percent of the usual.
    int temper = tactics::Staff::evenTemper;
    Orders orders;
    /// The sum of its orders' scores, apart from the fighting.
    int position = 0;
    Outlook outlook;
    /// Whether the last pass over it found nothing better.
    bool settled = false;

    [[nodiscard]] int value() const { return position + outlook.total(); }
};

/// Improves a turn one order at a time: each unit's best few orders are tried with the rest of the
/// turn, the enemy's reply and the answer to it played out.
class Search {
public:
    /// `effort` is a percentage of the usual work.
    Search(tactics::Staff& staff, int effort, const Request& request);

    /// Has the captain draft the turn in several tempers, and improves the drafts while the work
    /// lasts. Best first.
    std::vector<Draft> draftTurn();

    /// The unit's orders that are worth trying, best first. `agenda` is what the turn has left, the
    /// unit's own planned order included; it comes back mended to follow the best.
    std::vector<tactics::Option> choose(tactics::Scorer& scorer, Orders& agenda);
    /// The score that `choose` gives, or would give, to one order.
    tactics::Option appraise(const rules::Order& order, Orders agenda);

    /// How an option of `choose` was played out.
    Line lineOf(const tactics::Option& option, Orders agenda);
    Line lineOf(const Draft& draft);

    [[nodiscard]] std::int64_t positions() const { return positions_; }

private:
    /// Whether the enemy is too far off for looking ahead to show anything.
    [[nodiscard]] bool isQuiet(const rules::Unit& unit) const;
    [[nodiscard]] int breadth() const;
    void addOutlook(tactics::Option& option, Foresight& foresight,
                    std::span<const rules::Order> rest);
    /// Walks a turn from the present position. `next` gives each option, or nothing at the end.
    template <class Next>
    void walk(Draft& draft, Next next);
    Draft draft(int temper);
    void improve(Draft& draft);

    tactics::Staff& staff_;
    tactics::Situation& now_;
    int effort_;
    const Request& request_;
    std::int64_t work_ = 0;
    std::int64_t positions_ = 0;
};

/// Drops the orders of units that can no longer act, and gives the unit whose order comes next.
const rules::Unit* nextOnAgenda(const rules::State& state, Orders& agenda);

} // namespace hexmarch::ai::general
