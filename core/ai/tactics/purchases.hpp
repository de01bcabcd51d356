#pragma once

#include "core/ai/tactics/course.hpp"
#include "core/ai/tactics/matchups.hpp"
#include "core/ai/tactics/option.hpp"

namespace hexmarch::ai::tactics {

/// Scores builds, in funds, against ending the turn, which scores 0. A build is worth what the unit
/// will do from that site, less its price, plus the best that the other sites can do with the rest.
class Purchases {
public:
    Purchases(Situation& situation, Errands& errands, Ways& ways, Navigator& navigator);

    /// Every legal build, and `end` before them.
    [[nodiscard]] const std::vector<Option>& options() const { return options_; }
    [[nodiscard]] const Matchups& matchups() const { return *matchups_; }
    /// What it would rather have but cannot yet afford.
    [[nodiscard]] std::optional<TypeId> savingFor() const { return savingFor_; }

private:
    /// What the player's units would gain from more carriers of a type.
    struct Demand {
        /// The gains of the passengers that its carriers have no room for, greatest first.
        std::vector<std::pair<int, const Unit*>> unserved;
        int seats = 0;
    };

    Option worthOf(const rules::Order& build);
    /// The time that a new unit needs to get to work, by carrier if need be.
    std::optional<int> timeToWork(TypeId type, Hex site);
    /// Whether the unit would take the last hex on which a carrier could fetch a capturer.
    bool fillsIslet(TypeId type, Hex site);
    int captureWorth(TypeId type);
    int transportWorth(TypeId type, Hex site);
    int supplyWorth(TypeId type, Hex site);
    const Demand& demandFor(TypeId carrier);
    void addPrices(std::span<const Option> dreams);
    void addOtherSites();

    Situation& now_;
    Errands& errands_;
    Ways& ways_;
    Navigator& navigator_;
    std::optional<Matchups> matchups_;
    rules::ByTerrain<bool> owned_;
    std::vector<std::optional<Demand>> demands_;
    std::vector<std::optional<int>> captureWorths_;
    std::vector<Option> options_;
    std::optional<TypeId> savingFor_;
};

} // namespace hexmarch::ai::tactics
