#pragma once

// Changes to a copy of a position, and play from there. Nothing here can reach the real game.

#include "ui/debug/model/subject.hpp"

namespace hexmarch::debug {

// Each gives the changed position, or the reason that the change makes no sense.

Result<rules::Moment> withTerrain(const rules::Moment& moment, Hex at, rules::Terrain terrain);
Result<rules::Moment> withoutUnitAt(const rules::Moment& moment, Hex at);
Result<rules::Moment> withNewUnit(const rules::Moment& moment, Hex at, rules::TypeId type,
                                  rules::PlayerId owner);
Result<rules::Moment> withUnitMoved(const rules::Moment& moment, Hex from, Hex to);
/// The property passes from nobody to each player in turn, and back to nobody.
Result<rules::Moment> withNextOwner(const rules::Moment& moment, Hex at);
/// For the player to move.
rules::Moment withFunds(const rules::Moment& moment, int funds);

struct Branch {
    /// The point of the real game that it leaves from.
    int index = 0;
    std::shared_ptr<const rules::Moment> moment;
    /// One for each player.
    std::vector<Mind> minds;
    std::uint64_t seed = 0;
    /// The rest of the turn under way counts as one.
    int turns = 1;
};

/// Every decision of the branch, in order. The first player starts with no plan, since the one that
/// it had was made for the real position.
Result<std::vector<Subject>> playOut(const Branch& branch, const std::stop_token& stop = {});

/// What one unit or site did in one turn of the game, and in the same turn of a branch.
struct Pairing {
    /// An index of the history.
    std::optional<int> real;
    /// An index of the branch's decisions.
    std::optional<int> branched;
    bool operator==(const Pairing&) const = default;
};

/// Pairs the orders from `from` to before `to` with a branch's, for the turns that it covers.
std::vector<Pairing> pairUp(std::span<const rules::Entry> history, int from, int to,
                            std::span<const Subject> steps);

/// Whether two orders are for the same unit or the same site, or both end the turn.
bool sameActor(const rules::Order& a, const rules::Order& b);

} // namespace hexmarch::debug
