#pragma once

#include "core/hex/distance_field.hpp"

#include <memory>
#include <unordered_map>
#include <utility>

namespace hexmarch::ai::tactics {

/// Somewhere to go, and how many move points worse it is than the best.
struct Source {
    hex::Cell cell = 0;
    int handicap = 0;
    /// What is there to go for: the town, the enemy in range.
    hex::Hex subject;
};

/// For each hex, the least of the distances to some sources plus their handicaps. A unit that
/// walks downhill goes to the source that is best for it.
class Slope {
public:
    /// Hexes above `limit` are left out. `key` names it, for slopes that are derived from it.
    Slope(const hex::Costs& costs, std::vector<Source> sources, std::uint64_t key,
          std::optional<int> limit = {});

    template <class Place>
    [[nodiscard]] hex::Distance at(Place place) const {
        return heights_[place] >= 0 ? hex::Distance(heights_[place]) : std::nullopt;
    }
    /// The least height among the neighbours of a cell of the map.
    [[nodiscard]] hex::Distance leastBeside(hex::Cell cell) const {
        // As unsigned, "no way" sorts last.
        unsigned least = ~0U;
        for (const hex::Axial step : hex::directions) {
            least = std::min(least, static_cast<unsigned>(heights_[cell + shape().offset(step)]));
        }
        return least != ~0U ? hex::Distance(least) : std::nullopt;
    }
    [[nodiscard]] std::uint64_t key() const { return key_; }
    [[nodiscard]] const hex::Shape& shape() const { return heights_.shape(); }

    /// Follows it from a hex that it covers, adding the way to `route`, and gives the subject.
    hex::Hex descend(hex::Hex from, hex::Route& route) const;

private:
    /// Gives `height` to the neighbours of `cells` that have none yet, and lists them in `touched`.
    void touchNeighbours(std::span<const hex::Cell> cells, int height,
                         std::vector<hex::Cell>& touched);

    const hex::Costs* costs_;
    /// Those whose subject lies elsewhere, the least handicap first.
    std::vector<Source> sources_;
    hex::Grid<int> heights_;
    std::uint64_t key_;
};

using SlopePtr = std::shared_ptr<const Slope>;

/// The first part of a slope's key.
struct SlopeKind {
    enum : std::uint64_t { Site, Open, Front, Service, Units, Delivery, Pier };
};

/// Keeps the slopes that were used lately. A key must cover all that its slope depends on, so that
/// what is kept saves time and never changes a decision.
class Atlas {
public:
    /// `sources()` is called only if the slope is not at hand.
    template <class Sources>
    SlopePtr slope(std::uint64_t key, const hex::Costs& costs, Sources sources,
                   std::optional<int> limit = {}) {
        SlopePtr found = find(key);
        return found ? found : keep(std::make_shared<Slope>(costs, sources(), key, limit));
    }

private:
    SlopePtr find(std::uint64_t key);
    /// By value, since it may drop the table that the slope was found in.
    SlopePtr keep(SlopePtr slope);

    std::unordered_map<std::uint64_t, SlopePtr> young_;
    std::unordered_map<std::uint64_t, SlopePtr> old_;
};

/// Times are in hundredths of a turn.
inline constexpr int oneTurn = 100;

constexpr int timeOf(int points, int move) {
    return points * oneTurn / std::max(move, 1);
}

constexpr int pointsOf(int time, int move) {
    return static_cast<int>(((std::int64_t{time} * move) + (oneTurn / 2)) / oneTurn);
}

} // namespace hexmarch::ai::tactics
