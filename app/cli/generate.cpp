#include "core/mapping/generate.hpp"

#include "app/cli/command.hpp"

#include <fmt/format.h>

namespace hexmarch::cli {
namespace {

class Generate : public Command {
public:
    void declare(CLI::App& app) override {
        std::vector<std::string> symmetries;
        symmetries.reserve(mapping::allSymmetries.size());
        for (const mapping::Symmetry symmetry : mapping::allSymmetries) {
            symmetries.emplace_back(mapping::nameOf(symmetry));
        }
        app.add_option("OUT", out_, "The .hexmap to write")->required();
        app.add_option("--size", size_, "Columns and rows, as WxH")->capture_default_str();
        app.add_option("--players", recipe_.players)
            ->check(CLI::Range(2, rules::maxPlayers))
            ->capture_default_str();
        app.add_option("--seed", recipe_.seed)->capture_default_str();
        app.add_option("--symmetry", symmetry_, "Unless given, one that suits the players")
            ->transform(CLI::IsMember(symmetries, CLI::ignore_case));
        app.add_option("--water", recipe_.water, "Percent of the map; from 50, islands")
            ->check(CLI::Range(0, mapping::Recipe::maxWater))
            ->capture_default_str();
        app.add_option("--mountains", recipe_.mountains, "Percent of the land")
            ->check(CLI::Range(0, mapping::Recipe::maxMountains))
            ->capture_default_str();
        app.add_option("--towns", recipe_.towns, "For each hundred hexes of land")
            ->check(CLI::Range(0, mapping::Recipe::maxTowns))
            ->capture_default_str();
    }

    Result<Report> run(const Context& /*context*/) override {
        std::tie(recipe_.width, recipe_.height) = numberPair(size_, 'x', "--size");
        for (const mapping::Symmetry symmetry : mapping::allSymmetries) {
            if (mapping::nameOf(symmetry) == symmetry_) {
                recipe_.symmetry = symmetry;
            }
        }
        requireNoOtherKind(out_, io::FileKind::Hexmap);
        const Result<rules::Map> map = mapping::generate(recipe_);
        if (!map) {
            badCall(map.error());
        }
        return io::writeMap(out_, *map).map([&] {
            const std::string_view symmetry = mapping::nameOf(mapping::symmetryOf(*map));
            return Report{.json = {{"file", out_},
                                   {"name", map->name},
                                   {"width", recipe_.width},
                                   {"height", recipe_.height},
                                   {"players", recipe_.players},
                                   {"symmetry", symmetry},
                                   {"seed", recipe_.seed}},
                          .text = fmt::format("{}: {}, {}x{}, {} players, symmetry {}, seed {}\n",
                                              out_, map->name, recipe_.width, recipe_.height,
                                              recipe_.players, symmetry, recipe_.seed)};
        });
    }

private:
    mapping::Recipe recipe_;
    std::string out_;
    std::string size_ = fmt::format("{}x{}", recipe_.width, recipe_.height);
    std::string symmetry_;
};

const Registered<Generate> generateCommand("generate", "Makes a random, fair map");

} // namespace
} // namespace hexmarch::cli
