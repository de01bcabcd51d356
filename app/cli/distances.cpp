#include "app/cli/command.hpp"
#include "core/io/text/text.hpp"

#include <fmt/format.h>

namespace hexmarch::cli {
namespace {

io::Json distancesJson(const hex::DistanceField& field) {
    io::Json::array_t rows(field.shape().height());
    field.shape().forEach([&](hex::Hex at) {
        const hex::Distance cost = field.at(at);
        rows[at.y].push_back(cost ? io::Json(*cost) : io::Json());
    });
    io::Json json;
    json["cost"] = std::move(rows);
    return json;
}

std::string distancesText(const hex::DistanceField& field) {
    int farthest = 0;
    field.shape().forEach(
        [&](hex::Hex at) { farthest = std::max(farthest, field.at(at).value_or(0)); });
    const std::size_t width = std::to_string(farthest).size();
    std::string text;
    field.shape().forEach([&](hex::Hex at) {
        const hex::Distance cost = field.at(at);
        text += fmt::format("{:>{}}{}", cost ? std::to_string(*cost) : "-", width,
                            at.x + 1 == field.shape().width() ? '\n' : ' ');
    });
    return text;
}

class Distances : public Command {
public:
    void declare(CLI::App& app) override {
        app.add_option("FILE", file_, "A save, or any map")->required();
        app.add_option("--unit", unit_, "The unit type that moves")->type_name("NAME")->required();
        app.add_option("--from", from_, "Where it starts")->type_name("X,Y")->required();
    }

    Result<Report> run(const Context& context) override {
        const auto [x, y] = numberPair(from_, ',', "--from");
        const hex::Hex start{x, y};
        return context.open(file_).map([&](const ai::Match& match) {
            const rules::Battlefield& field = match.game().field();
            const std::optional<rules::TypeId> type = field.rules().typeNamed(io::asWord(unit_));
            if (!type) {
                badCall(io::unknownWord(unit_, io::namesOf(field.rules().units)));
            }
            if (!field.shape().contains(start)) {
                badCall(verbatim("%1 is off the map, which is %2x%3.")
                            .with(start, field.shape().width(), field.shape().height()));
            }
            const auto distances = hex::DistanceField::from(field.costsFor(*type), start);
            return context.json ? Report{.json = distancesJson(distances)}
                                : Report{.text = distancesText(distances)};
        });
    }

private:
    std::string file_;
    std::string unit_;
    std::string from_;
};

const Registered<Distances>
    distancesCommand("distances", "Prints a unit's move cost from one hex to every other");

} // namespace
} // namespace hexmarch::cli
