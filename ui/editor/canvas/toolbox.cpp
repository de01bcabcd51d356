#include "ui/editor/canvas/toolbox.hpp"

namespace hexmarch::editor {

void Toolbox::setGrip(Grip grip) {
    grip.size = std::clamp(grip.size, 1, Grip::maxSize);
    if (grip != grip_) {
        grip_ = std::move(grip);
        emit changed();
    }
}

void Toolbox::choose(rules::Terrain terrain) {
    Grip next = grip_;
    next.terrain = terrain;
    if (rules::isProperty(terrain) ||
        (next.tool != ToolKind::Line && next.tool != ToolKind::Fill)) {
        next.tool = ToolKind::Brush;
    }

    setGrip(std::move(next));
}

void Toolbox::choose(rules::Placement unit) {
    Grip next = grip_;
    next.terrain.reset();
    next.unit = std::move(unit);

    next.tool = ToolKind::Brush;
    setGrip(std::move(next));
}

void Toolbox::pick(const rules::Map& map, hex::Hex at) {
    const mapping::Patch here = mapping::copied(map, {&at, 1});
    if (!here.postings.empty()) {
        set(&Grip::owner, here.postings[0].player);
        set(&Grip::day, here.postings[0].day);
        choose(here.postings[0].unit);
    } else if (!here.plots.empty()) {
        if (rules::isProperty(here.plots[0].terrain)) {
            set(&Grip::owner, here.plots[0].owner);
        }
        choose(here.plots[0].terrain);
    }
}

mapping::Patch Toolbox::daub(std::span<const hex::Hex> hexes) const {
    if (grip_.terrain) {
        return mapping::painted(hexes, *grip_.terrain, grip_.painter());
    }
    mapping::Patch patch;
    for (const hex::Hex hex : hexes) {
        patch.postings.push_back({grip_.unit, *grip_.painter(), grip_.day});
        patch.postings.back().unit.at = hex;
    }
    return patch;
}

int Toolbox::radius() const {
    const bool ground = grip_.terrain && !rules::isProperty(*grip_.terrain);
    const bool paints = grip_.tool == ToolKind::Brush || grip_.tool == ToolKind::Line;
    return grip_.tool == ToolKind::Eraser || (paints && ground) ? grip_.size - 1 : 0;
}

} // namespace hexmarch::editor
