#include "core/hex/flood.hpp"

namespace hexmarch::hex {

Flood::Flood(const Costs& costs)
    : costs_(&costs), untouched_(costs.cells_.cells().begin(), costs.cells_.cells().end()),
      storage_(std::make_unique_for_overwrite<Cell[]>(3 * untouched_.size())),
      touched_(storage_.get()), ring_(touched_ + untouched_.size()), ringEnd_(ring_) {
    Cell* next = ring_ + untouched_.size();
    for (const Costs::Plane& plane : costs.planes_) {
        Queue& queue = queues_[plane.cost];
        queue.head = queue.tail = next;
        queue.marks.fill(next);
        next += plane.hexCount;
    }
}

Flood::Flood(const Costs& costs, Hex start) : Flood(costs) {
    const Cell cell = costs.shape().cell(start);
    untouched_[cell] = 0;
    *ringEnd_++ = cell;
    startPending_ = true;
}

Flood::Flood(const Costs& costs, std::span<const Hex> entries) : Flood(costs) {
    for (const Hex entry : entries) {
        const Cell cell = costs.shape().cell(entry);
        if (std::exchange(untouched_[cell], 0) != 0) {
            enqueue({&cell, 1});
        }
    }
}

bool Flood::advance() {
    if (std::exchange(startPending_, false)) {
        return true;
    }
    touchNeighboursOfRing();
    ringEnd_ = ring_;
    while (waiting_ > 0 && ringEnd_ == ring_) {
        collectRing();
    }
    return ringEnd_ != ring_;
}

void Flood::touchNeighboursOfRing() {
    const std::array<int, 6> steps = costs_->shape().steps();
    std::uint8_t* const untouched = untouched_.data();
    Cell* end = touched_;
    // No branches: whether a neighbour is new is a coin toss that the processor would lose.
    for (const Cell cell : ring()) {
#pragma GCC unroll 6
        for (const int step : steps) {
            *end = cell + step;
            end += static_cast<int>(std::exchange(untouched[cell + step], 0) != 0);
        }
    }
    enqueue({touched_, end});
}

void Flood::enqueue(std::span<const Cell> cells) {
    for (const Cell cell : cells) {
        *queues_[costs_->cells_[cell]].tail++ = cell;
    }
    waiting_ += static_cast<int>(cells.size());
}

void Flood::collectRing() {
    for (const Costs::Plane& plane : costs_->planes_) {
        Queue& queue = queues_[plane.cost];
        queue.marks[(cost_ + plane.cost) & maxCost] = queue.tail;
        Cell* const due = queue.marks[(cost_ + 1) & maxCost];
        ringEnd_ = std::copy(queue.head, due, ringEnd_);
        queue.head = due;
    }
    waiting_ -= static_cast<int>(ringEnd_ - ring_);
    ++cost_;
}

} // namespace hexmarch::hex
