#pragma once

#include "ui/debug/draw/overlays.hpp"

namespace hexmarch::debug {

/// A card in the board's corner that explains each overlay, and gives its value at `hovered`. It is
/// a layer, so that an exported picture has it too.
board::Layer legendLayer(std::span<const Overlay> overlays, std::vector<Key> arrows,
                         std::optional<Hex> hovered);

} // namespace hexmarch::debug
