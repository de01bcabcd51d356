#include "core/ai/layer.hpp"
#include "core/ai/tactics/reasons.hpp"

namespace hexmarch::ai::tactics {
namespace {

std::optional<int> unlessZero(int value) {
    return value != 0 ? std::optional(value) : std::nullopt;
}

/// What the enemies could do to this unit on each hex, in funds.
Layer threatTo(Situation& now, const Unit& unit) {
    const hex::Shape& shape = now.field().shape();
    hex::Grid<std::uint8_t> near(shape);
    for (const Unit* enemy : now.enemies()) {
        shape.forEachWithin(enemy->at, strikingRange(now.type(enemy->type)),
                            [&](Hex hex) { near[hex] = 1; });
    }
    const Exposure exposure(now, unit, shape.width() + shape.height());
    const int stake = now.worth().body(unit.type, unit.hp);
    return layerOf(phrase("threat"), shape, [&](Hex hex) {
        return unlessZero(near[hex] != 0 ? exposure.at(hex, unit.hp, stake) : 0);
    });
}

Layer influenceOf(const Situation& now) {
    const hex::Shape& shape = now.field().shape();
    hex::Grid<int> sums(shape);
    for (const auto& [units, sign] : {std::pair(now.friends(), 1), std::pair(now.enemies(), -1)}) {
        for (const Unit* unit : units) {
            shape.forEachWithin(unit->at, Situation::swayRadius, [&, side = sign](Hex hex) {
                sums[hex] =
                    scaled(sums[hex] + (side * now.sway(*unit, hex::distance(hex, unit->at))), 100);
            });
        }
    }
    return layerOf(phrase("influence"), shape, [&](Hex hex) { return unlessZero(sums[hex]); });
}

} // namespace

void addInsight(Staff& staff, const Scorer* scorer, const Request& request) {
    if (request.insight == nullptr) {
        return;
    }
    startPhase(request, phrase("overlays"));
    Insight& insight = *request.insight;
    Situation& now = staff.situation();
    const rules::Battlefield& field = now.field();
    if (scorer != nullptr) {
        const Unit& unit = scorer->unit();
        insight.layers.push_back(distanceLayer(field.costsFor(unit.type), unit.at));
        if (const SlopePtr& slope = scorer->course().slope) {
            insight.layers.push_back(layerOf(phrase("way to its goal"), field.shape(),
                                             [&](Hex hex) { return slope->at(hex); }));
        }
        insight.layers.push_back(threatTo(now, unit));
    }
    insight.layers.push_back(influenceOf(now));
    for (const Errand& errand : staff.errands().all()) {
        insight.assignments.push_back(
            {errand.unit, now.state().unit(errand.unit)->at, field.sites()[errand.site]});
    }
    insight.believed = now.beliefs().lurking;
    std::ranges::copy(now.beliefs().supposed, std::back_inserter(insight.believed));
}

} // namespace hexmarch::ai::tactics
