#include "core/rules/legal.hpp"
#include "ui/debug/draw/overlays.hpp"
#include "ui/debug/model/wording.hpp"
#include "ui/kit/text.hpp"

namespace hexmarch::debug {

namespace {

template <class ValueOf>
board::Values valuesOver(const hex::Shape& shape, ValueOf valueOf) {
    board::Values values(shape);
    shape.forEach([&](Hex at) { values[at] = valueOf(at); });
    return values;
}

/// The type that the subject moves or builds.
std::optional<rules::TypeId> moverOf(const Subject* subject) {
    if (subject && subject->unit()) {
        return subject->unit()->type;
    }
    if (subject && subject->decision.order.action == rules::Action::Build) {
        return subject->decision.order.type;
    }
    return std::nullopt;
}

/// What a player's own numbers stand for.
Phrase meaningOf(const std::string& name, const Subject& subject) {
    const Phrase who = subject.mind.title();
    if (name == threatField) {
        return phrase("What %1 expects this unit to lose there, in funds").with(who);
    }
    if (name == influenceField) {
        return phrase("Orange where %1 outweighs its enemies, as %2 worked it out")
            .with(rules::nameOfSide(subject.state().field().map(), subject.player()), who);
    }
    return (name == distanceField ? phrase("Move cost from the unit, as %1 worked it out")
                                  : phrase("As %1 worked it out"))
        .with(who);
}

Field fieldByRules(const std::string& name, const Sources& sources) {
    const rules::Battlefield& field = sources.shown.field();
    const Subject* subject = sources.subject;
    const std::optional<rules::TypeId> mover = moverOf(subject);
    const hex::Costs& costs = field.costsFor(mover.value_or(0));
    const Phrase type = rules::labelOf(field.rules().units[mover.value_or(0)]);
    if (name == moveCostField) {
        return {name, valuesOver(field.shape(), [&](Hex at) { return costs.at(at); }),
                kit::text(phrase("To enter each hex: %1").with(type))};
    }
    if (name == distanceField && mover) {
        const auto distances = hex::DistanceField::from(
            costs, subject->unit() ? subject->unit()->at : subject->decision.order.to);
        return {name, valuesOver(field.shape(), [&](Hex at) { return distances.at(at); }),
                kit::text(phrase("By the rules: %1").with(type))};
    }
    if (name == distanceField) {
        return {name, {}, kit::text(phrase("Select a move or a build."))};
    }
    if (name == threatField) {
        const rules::PlayerView view = subject ? subject->view() : sources.shown;
        const hex::Grid<int> danger = rules::dangerTo(view);
        return {name,
                valuesOver(field.shape(),
                           [&](Hex at) { return danger[at] > 0 ? danger[at] : hex::Distance(); }),
                kit::text(phrase("By the rules: enemies of %1 in range next turn")
                              .with(rules::nameOfSide(field.map(), view.player())))};
    }
    return {name,
            {},
            kit::text(subject ? phrase("%1 did not work this out.").with(subject->mind.title())
                              : phrase("Select a computer's decision."))};
}

} // namespace

Field fieldOf(const std::string& name, const Sources& sources) {
    if (sources.study) {
        const std::vector<ai::Layer>& layers = sources.study->insight.layers;
        if (const auto own = std::ranges::find(layers, name, &ai::Layer::name);
            own != layers.end()) {
            return {name, own->values, kit::text(meaningOf(name, *sources.subject))};
        }
    }
    return fieldByRules(name, sources);
}

Overlay fieldOverlay(const Field& field, std::optional<int> upTo) {
    Overlay overlay{titleOf(field.name), field.note};
    if (field.isEmpty()) {
        return overlay;
    }
    board::Values values = field.values;
    const bool signedValues = field.name == influenceField || board::Ramp::spanning(values).low < 0;
    const board::Ramp ramp = board::Ramp::spanning(values, signedValues);
    std::vector<Hex> front;
    int largest = 0;
    values.shape().forEach([&](Hex at) {
        if (upTo && values[at] == upTo) {
            front.push_back(at);
        }
        if ((upTo && values[at] > upTo) || (field.name == threatField && values[at] == 0)) {
            values[at].reset();
        }
        largest = std::max(largest, std::abs(values[at].value_or(0)));
    });
    // Distances read best as bare numbers on the land; long numbers would not fit a hex.
    if (field.name != distanceField || upTo) {
        overlay.ramp = ramp;
        overlay.layers.push_back(board::heatLayer(values, ramp));
    }
    if (upTo) {
        overlay.layers.push_back(board::regionLayer(std::move(front), {.wash = 0.45}));
    }
    if (largest < 1000) {
        overlay.layers.push_back(board::numberLayer(values));
        overlay.layers.back().level = board::Level::Path;
    }
    overlay.read = [values = std::move(values)](Hex at) {
        return values[at] ? kit::number(*values[at]) : QStringLiteral("–");
    };
    return overlay;
}

} // namespace hexmarch::debug
