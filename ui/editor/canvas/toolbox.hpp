#pragma once

#include "core/mapping/edit/patch.hpp"

#include <QObject>

namespace hexmarch::editor {

enum class ToolKind : std::uint8_t { Brush, Line, Road, Fill, Picker, Eraser, Select };

/// What the hand holds.
struct Grip {
    static constexpr int maxSize = 6;

    ToolKind tool = ToolKind::Brush;
    /// 1 is a single hex; each size more adds a ring.
    int size = 1;
    /// Nothing while it holds `unit`.
    std::optional<rules::Terrain> terrain = rules::Terrain::Forest;

    std::optional<rules::PlayerId> owner;
    rules::Placement unit;
    /// The day of the unit's wave.
    std::optional<int> day;

    /// Whose the paint is. With no `owner`, units and HQs go to the first player.
    [[nodiscard]] std::optional<rules::PlayerId> painter() const {
        return !terrain || terrain == rules::Terrain::Hq ? owner.value_or(0) : owner;
    }
    bool operator==(const Grip&) const = default;
};

/// The tool, the paint and the clipboard, which all open maps share.
class Toolbox : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const Grip* operator->() const { return &grip_; }
    [[nodiscard]] const Grip& grip() const { return grip_; }

    void setGrip(Grip grip);
    template <class Value>
    void set(Value Grip::* field, std::type_identity_t<Value> value) {
        Grip next = grip_;
        next.*field = std::move(value);
        setGrip(std::move(next));
    }

    /// These also change to the brush, unless the tool in hand can paint the choice.
    void choose(rules::Terrain terrain);
    void choose(rules::Placement unit);
    /// Takes up what is on a hex: its unit if it has one, else its ground.
    void pick(const rules::Map& map, hex::Hex at);

    /// What the paint leaves on these hexes.
    [[nodiscard]] mapping::Patch daub(std::span<const hex::Hex> hexes) const;
    /// Rings round the hex under the mouse. Properties and units go down one at a time.
    [[nodiscard]] int radius() const;

    mapping::Patch clipboard;

signals:
    void changed();

private:
    Grip grip_;
};

} // namespace hexmarch::editor
