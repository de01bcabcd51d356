#pragma once

#include "core/hex/costs.hpp"

#include <memory>
#include <utility>

namespace hexmarch::hex {

/// Dijkstra's search as a wave, one cost at a time, so that a caller can stop when it has found
/// what it wants: `for (Flood flood(costs, from); flood.advance();) use(flood.ring());`
class Flood {
public:
    /// The wave's cost at a hex is the sum of the hexes entered on the way from `start`.
    Flood(const Costs& costs, Hex start);
    /// As if each of `entries` were entered from outside the map, at its own cost.
    Flood(const Costs& costs, std::span<const Hex> entries);

    /// Moves on to the next cost at which the wave reaches anything. False when it is spent.
    bool advance();
    [[nodiscard]] int cost() const { return cost_; }
    /// The cells that are exactly `cost()` away.
    [[nodiscard]] std::span<const Cell> ring() const { return {ring_, ringEnd_}; }

private:
    /// A step costs the same from every side, so the first touch of a hex is its cheapest, and
    /// the hexes of one step cost fall due in the order that they were touched.
    struct Queue {
        Cell* head;
        Cell* tail;
        /// Where the tail stood after each of the last `maxCost` rings.
        std::array<Cell*, maxCost + 1> marks;
    };

    explicit Flood(const Costs& costs);
    void touchNeighboursOfRing();
    void enqueue(std::span<const Cell> cells);
    void collectRing();

    const Costs* costs_;
    std::vector<std::uint8_t> untouched_;
    std::unique_ptr<Cell[]> storage_;
    std::array<Queue, maxCost + 1> queues_;
    Cell* touched_;
    Cell* ring_;
    Cell* ringEnd_;
    int waiting_ = 0;
    int cost_ = 0;
    bool startPending_ = false;
};

} // namespace hexmarch::hex
