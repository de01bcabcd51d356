#include "core/arcade/robots/search.hpp"

#include "core/base/random.hpp"

#include <algorithm>
#include <bit>
#include <climits>

namespace hexmarch::arcade::robots {
namespace {

// Tuned on the mean score of games under the BSD rules.
constexpr std::array beamWidths{16, 128, 1024};
constexpr int waitBeamWidth = 200;
/// Robots in one column run into each other sooner or later, so columns count and robots do not.
constexpr int burdenPerColumn = 10;
/// The wider the robots are spread, the likelier a teleport is to land among them and call for
/// another. In thousandths of the first one's risk.
constexpr int spreadPerColumn = 15;
constexpr int spreadPerRow = 40;
/// A search gives up after this many turns without finding anything better.
constexpr int patience = 25;

/// How each kept position was reached.
struct Link {
    int parent;
    Cell step;
};

struct Offspring {
    int rank;
    /// An index into the positions of this depth.
    int position;
    Link link;
};

/// Remembers recent positions by their hash. Forgetting one only costs a little time.
class SeenPositions {
public:
    explicit SeenPositions(int width) : slots_(std::bit_ceil(32U * width)) {}

    bool add(const Field& field) {
        const std::uint64_t hash =
            mix(field.slow.hash() + (3 * field.fast.hash()) + (5 * field.scrap.hash()) +
                (field.player.y * CellSet::maxWidth) + field.player.x);
        return std::exchange(slots_[hash & (slots_.size() - 1)], hash) != hash;
    }

private:
    std::vector<std::uint64_t> slots_;
};

std::vector<Cell> stepsTo(Link link, const std::vector<Link>& links) {
    std::vector<Cell> steps;
    for (; link.parent >= 0; link = links[link.parent]) {
        steps.push_back(link.step);
    }
    std::ranges::reverse(steps);
    return steps;
}

/// What a search makes of a position that it has reached.
struct Verdict {
    /// The lowest ranks stay in the beam. Nothing drops the position.
    std::optional<int> rank;
    /// It is the best so far, and its steps are wanted.
    bool best = false;
    bool endsSearch = false;
};

/// Walks safe steps from `start`, keeping `width` positions at each depth. Leaves the way to the
/// last best one in `steps`, and returns whether a wider beam would have seen more.
template <class Judge>
bool searchBeam(const Field& start, int width, Judge judge, std::vector<Cell>& steps) {
    std::vector<Link> links;
    std::vector<Field> positions{start};
    std::vector<Offspring> beam{{0, 0, {-1, {}}}};
    std::vector<Field> nextPositions;
    std::vector<Offspring> next;
    SeenPositions seen(width);
    bool pruned = false;
    int leastRank = INT_MAX;
    for (int idle = 0; idle < patience && !beam.empty(); ++idle) {
        nextPositions.clear();
        next.clear();
        for (const Offspring& parent : beam) {
            const int parentLink = static_cast<int>(links.size());
            links.push_back(parent.link);
            const Field& from = positions[parent.position];
            for (const Cell step : allSteps) {
                if (!from.safe(step)) {
                    continue;
                }
                Field& field = nextPositions.emplace_back(from);
                field.playTurn(step);
                const Verdict verdict = seen.add(field) ? judge(field) : Verdict{};
                if (verdict.best) {
                    steps = stepsTo({parentLink, step}, links);
                }
                if (verdict.endsSearch) {
                    return false;
                }
                if (!verdict.rank) {
                    nextPositions.pop_back();
                    continue;
                }
                if (*verdict.rank < leastRank) {
                    leastRank = *verdict.rank;
                    idle = 0;
                }
                next.push_back({*verdict.rank, static_cast<int>(next.size()), {parentLink, step}});
            }
        }
        // The position's index settles ties, so that every library keeps the same ones.
        const auto better = [](const Offspring& a, const Offspring& b) {
            return std::pair(a.rank, a.position) < std::pair(b.rank, b.position);
        };
        if (std::ssize(next) > width) {
            std::ranges::nth_element(next, next.begin() + width, better);
            next.resize(width);
            pruned = true;
        }
        std::ranges::sort(next, better);
        std::swap(beam, next);
        std::swap(positions, nextPositions);
    }
    return pruned;
}

/// The empty cells from which a robot is one turn away.
int deadlyCells(const Field& field, const CellSet& threats) {
    const CellSet::Bits wholeRow = (CellSet::Bits{1} << field.width) - 1;
    const int last = std::min(threats.bottom() + 1, field.height - 1);
    int count = 0;
    for (int y = std::max(threats.top() - 1, 0); y <= last; ++y) {
        count += countBits(threats.halo(y) & wholeRow &
                           ~(field.slow.row(y) | field.fast.row(y) | field.scrap.row(y)));
    }
    return count - (threats.touches(field.player) ? 1 : 0);
}

/// A fast robot threatens as a slow one would from any cell beside it.
CellSet allThreats(const Field& field) {
    CellSet threats = field.slow;
    for (int y = 0; y < field.height; ++y) {
        threats.insert(y, field.fast.halo(y));
    }
    return threats;
}

Outlook outlookAgainst(const Field& field, const CellSet& threats) {
    const int robots = field.robotCount();
    const int deadly = deadlyCells(field, threats);
    // Scrap and the player take up too few cells to be worth counting.
    const int risk = deadly * certainty / ((field.width * field.height) - robots);
    if (robots == 0) {
        return {};
    }
    const CellSet::Bits columns = threats.columns();
    const int width = std::bit_width(columns) - std::countr_zero(columns);
    const int spread =
        (width * spreadPerColumn) + ((threats.bottom() - threats.top()) * spreadPerRow);
    const int burden = (countBits(columns) * burdenPerColumn) + (risk * spread / 1000);
    return {risk, burden, robots};
}

} // namespace

Outlook outlookOf(const Field& field) {
    return field.fast.empty() ? outlookAgainst(field, field.slow)
                              : outlookAgainst(field, allThreats(field));
}

bool waitingClears(Field field) {
    while (!field.cleared()) {
        if (!field.safe({})) {
            return false;
        }
        field.playTurn({});
    }
    return true;
}

Route findRoute(const Field& start) {
    Route best{.outlook = outlookOf(start)};
    const auto judge = [&](const Field& field) {
        const Outlook outlook = outlookOf(field);
        const bool better = outlook.cost() < best.outlook.cost();
        if (better) {
            best.outlook = outlook;
        }
        return Verdict{outlook.cost(), better, outlook.robots == 0};
    };
    for (const int width : beamWidths) {
        if (start.cleared() || !searchBeam(start, width, judge, best.steps)) {
            break;
        }
    }
    return best;
}

void seekLongerWait(const Field& start, Route& route) {
    Field waiting = start;
    std::size_t walked = 0;
    while (!waitingClears(waiting)) {
        waiting.playTurn(route.steps[walked++]);
    }
    route.steps.resize(walked);
    int most = waiting.robotCount();
    const auto judge = [&](const Field& field) {
        const int robots = field.robotCount();
        if (robots <= most) {
            return Verdict{};
        }
        if (waitingClears(field)) {
            most = robots;
            return Verdict{.best = true};
        }
        return Verdict{-robots};
    };
    if (walked > 0) {
        searchBeam(start, waitBeamWidth, judge, route.steps);
    }
}

} // namespace hexmarch::arcade::robots
