#pragma once

#include "core/ai/tactics/situation.hpp"

namespace hexmarch::ai::tactics {

/// A capturer and a property that it could walk to.
struct Errand {
    UnitId unit = 0;
    rules::SiteId site = 0;
    /// In move points.
    int distance = 0;
    /// The time until the property is taken, less a head start for a rich one.
    int delay = 0;
};

/// Shares the wanted properties out among the team's capturers, so that they fall soonest in all.
class Errands {
public:
    explicit Errands(Situation& situation) : situation_(&situation) {}

    /// Null for a unit that has none.
    const Errand* of(UnitId unit);
    /// Null for a property that nobody is sent to.
    const Errand* to(rules::SiteId site);
    std::span<const Errand> all();
    /// The nearest wanted properties, nearest first, whoever is sent to them.
    std::span<const Errand> nearest(const Unit& capturer);

    /// The way to one property, from as far off as errands go.
    SlopePtr slopeTo(rules::SiteId site, TypeId type);
    /// The way to the wanted properties that no capturer is about to take.
    SlopePtr slopeToOpen(TypeId type);
    /// How many those are.
    int openCount();
    /// How many of them are neutral, with no enemy near.
    int freeCount();

private:
    void refresh();
    void assign(std::vector<Errand> choices);
    void swapWhereQuicker(std::span<const Errand> choices);
    void listOpen();
    [[nodiscard]] int handicapOf(rules::SiteId site) const;

    Situation* situation_;
    std::uint64_t revision_ = 0;
    std::optional<std::uint64_t> key_;
    /// By unit.
    std::vector<Errand> errands_;
    /// By site: an index into `errands_`, or -1.
    std::vector<int> claims_;
    std::vector<std::pair<rules::SiteId, int>> open_;
    int free_ = 0;
    std::uint64_t openKey_ = 0;
    std::vector<bool> watched_;
    std::optional<std::uint64_t> watchedKey_;
    std::unordered_map<std::uint64_t, std::vector<Errand>> nearest_;
};

} // namespace hexmarch::ai::tactics
