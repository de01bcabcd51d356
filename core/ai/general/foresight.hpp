#pragma once

#include "core/ai/tactics/option.hpp"
#include "core/ai/tactics/situation.hpp"

namespace hexmarch::ai::general {

using Orders = std::vector<rules::Order>;

/// What the comrades of an attacker do: keep to their plans, or join in where that pays at once.
enum class Support : std::uint8_t { None, Joins };

/// What a line of play comes to, in funds, with the weights applied.
struct Outlook {
    int thisTurn = 0;
    int reply = 0;
    int followUp = 0;
    /// The cost of comrades having to change their plans.
    int displaced = 0;
    /// Whether any of them changed its plan to join in the attack.
    bool supported = false;

    [[nodiscard]] int total() const { return thisTurn + reply + followUp + displaced; }
    void addTo(tactics::Option& option) const;
};

/// Plays the rest of a turn with the real rules, then each enemy's most profitable blows, then the
/// player's own blows in answer, and values the result.
class Foresight {
public:
    /// Looks at the whole board.
    explicit Foresight(const tactics::Situation& situation);
    /// Looks only at the units round a hex, so that its cost does not grow with the armies.
    Foresight(const tactics::Situation& situation, Hex centre);

    /// `first`, if given, is legal. Each of `rest` that no longer is gives way to the nearest
    /// thing that is. `line` gets the orders as mended and the expected reply.
    Outlook play(const rules::Order* first, std::span<const rules::Order> rest,
                 Line* line = nullptr, Support support = Support::None);
    /// An attack is played both alone and with support, since it may pay only if others follow.
    Outlook playBetter(const rules::Order& first, std::span<const rules::Order> rest);
    /// The line that `playBetter` values.
    Line lineOf(const rules::Order& first, std::span<const rules::Order> rest);

    /// Orders tried and blows weighed so far.
    [[nodiscard]] std::int64_t work() const { return work_; }

private:
    /// A unit with something to gain.
    struct Striker {
        rules::UnitId id;
        Hex at;
        /// Indexes `reaches_`.
        std::size_t slot;
        tactics::Blow blow;
        int urgency;
    };

    [[nodiscard]] bool inScene(Hex hex) const {
        return !centre_ || hex::distance(hex, *centre_) <= radius_;
    }
    /// For an order that is known to be legal.
    void carryOut(const rules::Order& order, const rules::Unit& unit);
    bool canGetTo(const rules::Unit& unit, Hex to);
    /// For one of the player's units that can act.
    bool tryOrder(const rules::Order& order);
    rules::Order playOrMend(const rules::Order& order, Outlook& outlook);
    rules::Order inSupport(const rules::Order& planned, const rules::Unit& unit, Hex target,
                           Outlook& outlook);
    bool passTurn();
    void addLurkers();
    /// Lists the strikers of the player to move, the most urgent first.
    void lineUp(bool friendly);
    /// Plays the blows of the player to move, and gives what they gain the viewer's team.
    int strike(Orders* played);
    [[nodiscard]] int result() const;

    const tactics::Situation* now_;
    std::optional<Hex> centre_;
    int radius_ = 0;
    int leadBefore_;
    rules::State state_;
    std::unordered_map<rules::UnitId, hex::Reach> reachesBefore_;
    tactics::Foes foes_;
    std::vector<Striker> strikers_;
    std::vector<std::optional<hex::Reach>> reaches_;
    /// The hexes that this turn's blows have touched, and whether each opened a way.
    std::vector<std::pair<Hex, bool>> changes_;
    std::int64_t work_ = 0;
};

} // namespace hexmarch::ai::general
