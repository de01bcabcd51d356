#pragma once

#include "core/hex/distance_field.hpp"

#include <bit>

namespace hexmarch::hex {

/// The hexes round a centre, a bit each: a word for each axial column, a bit for each axial row.
class Window {
public:
    /// Covers at least `radius` steps, up to `maxCost`, and starts empty.
    Window(Hex centre, int radius)
        : corner_(toAxial(centre) - Axial{radius, radius}), span_((2 * radius) + 1) {}

    /// Hexes outside the window are ignored.
    void add(Hex hex) { mark(toAxial(hex) - corner_); }
    void addNeighbours(Hex hex) {
        for (const Axial direction : directions) {
            mark(toAxial(hex) - corner_ + direction);
        }
    }

private:
    friend class Reach;
    using Columns = std::array<std::uint32_t, 32>;

    [[nodiscard]] bool covers(Axial place) const {
        return static_cast<unsigned>(place.q) < span_ && static_cast<unsigned>(place.r) < span_;
    }
    void mark(Axial place) {
        if (covers(place)) {
            columns_[place.q] |= 1U << place.r;
        }
    }

    Axial corner_;
    unsigned span_;
    Columns columns_{};
};

/// What other pieces do to one move. Both windows are centred on its start.
struct Obstacles {
    Obstacles(Hex from, int points)
        : start(from), budget(points), blocked(from, points), halting(from, points) {}

    Hex start;
    int budget;
    /// Cannot be entered.
    Window blocked;
    /// Can be entered, but the move ends there. The start can always be left.
    Window halting;
};

/// Everywhere that one move can go, found a whole column at a time with bit masks.
class Reach {
public:
    Reach(const Costs& costs, const Obstacles& obstacles);
    Reach(const Costs& costs, Hex start, int budget) : Reach(costs, Obstacles(start, budget)) {}

    [[nodiscard]] Hex start() const { return start_; }
    /// Any hex may be asked about, on the map or not.
    [[nodiscard]] bool contains(Hex hex) const { return has(within_[budget_], hex); }
    [[nodiscard]] Distance costTo(Hex hex) const;
    /// The cheapest route to a hex that the reach contains.
    [[nodiscard]] Route routeTo(Hex hex) const;
    /// The same with no allocation: fills the end of `buffer` and returns that part.
    [[nodiscard]] std::span<const Hex> routeTo(Hex hex, std::span<Hex, maxCost> buffer) const;
    [[nodiscard]] int size() const;

    /// Visits each hex, the start included, column by column.
    template <class Visit>
    void forEach(Visit visit) const {
        for (int q = 0; q <= 2 * budget_; ++q) {
            for (std::uint32_t bits = within_[budget_][q]; bits != 0; bits &= bits - 1) {
                visit(toHex(halting_.corner_ + Axial{q, std::countr_zero(bits)}));
            }
        }
    }

private:
    template <int Vectors>
    void spread(const Costs& costs, const Window& blocked);
    [[nodiscard]] bool has(const Window::Columns& columns, Hex hex) const {
        const Axial place = toAxial(hex) - halting_.corner_;
        return halting_.covers(place) && ((columns[place.q] >> place.r) & 1U) != 0;
    }

    const Costs* costs_;
    Hex start_;
    int budget_;
    Window halting_;
    /// The hexes that cost at most 0, 1, 2... up to the budget.
    std::array<Window::Columns, maxCost + 1> within_;
};

} // namespace hexmarch::hex
