#pragma once

#include "core/hex/costs.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

namespace hexmarch::test {

/// Boost.Graph's Dijkstra over the same hexes: the oracle in tests and the rival in benchmarks.
class BoostPaths {
public:
    explicit BoostPaths(const hex::Costs& costs) : shape_(costs.shape()) {
        std::vector<std::pair<unsigned, unsigned>> edges;
        std::vector<Edge> weights;
        shape_.forEach([&](hex::Hex from) {
            for (const hex::Hex to : hex::neighbours(from)) {
                if (const hex::StepCost cost = costs.at(to)) {
                    edges.emplace_back(vertex(from), vertex(to));
                    weights.push_back({*cost});
                }
            }
        });
        distances_.resize(vertex({0, shape_.height()}));
        graph_ = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), weights.begin(),
                       distances_.size());
    }

    void searchFrom(hex::Hex start) {
        boost::dijkstra_shortest_paths_no_color_map(
            graph_, vertex(start),
            boost::weight_map(get(&Edge::cost, graph_)).distance_map(distances_.data()));
    }

    [[nodiscard]] std::optional<int> at(hex::Hex hex) const {
        const int distance = distances_[vertex(hex)];
        return distance != std::numeric_limits<int>::max() ? std::optional(distance) : std::nullopt;
    }

private:
    struct Edge {
        int cost;
    };
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                     boost::no_property, unsigned, unsigned>;

    [[nodiscard]] unsigned vertex(hex::Hex hex) const { return (hex.y * shape_.width()) + hex.x; }

    hex::Shape shape_;
    Graph graph_;
    std::vector<int> distances_;
};

} // namespace hexmarch::test
