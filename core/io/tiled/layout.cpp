#include "core/io/tiled/layout.hpp"

#include "core/io/json/values.hpp"
#include "core/io/text/text.hpp"
#include "core/io/tiled/document.hpp"

namespace hexmarch::io::tiled {

Layout::Layout(const Json& map)
    : transposed_(textIn(map, "staggeraxis") != "x"),
      stagger_(textIn(map, "staggerindex") == "even" ? 1 : 0) {
    const std::string orientation = textIn(map, "orientation");
    if (orientation.empty()) {
        refuse(phrase("It is not a Tiled map."));
    }
    if (orientation != "hexagonal") {
        refuse(phrase("Its orientation is '%1', and only a hexagonal Tiled map can be read.")
                   .with(excerpt(orientation)));
    }
    // Tiled rounds a tile's size down to even numbers.
    constexpr int largest = 1 << 20;
    const auto size = [&](const char* key) {
        return std::max(2, integerIn(map, key, 0, largest) / 2 * 2);
    };
    across_ = size(transposed_ ? "tileheight" : "tilewidth");
    down_ = size(transposed_ ? "tilewidth" : "tileheight");
    side_ = integerIn(map, "hexsidelength", 0, largest);
}

Layout::Layout(int tileWidth, int tileHeight)
    : across_(tileWidth), down_(tileHeight), side_(tileWidth / 2) {}

bool Layout::startAt(hex::Hex corner) {
    origin_ = transposed_ ? hex::Hex{corner.y, corner.x} : corner;
    const bool low = hex::centreOf({origin_.x + stagger_, 0}).y > 0;
    origin_.x -= low ? 1 : 0;
    return low;
}

hex::Hex Layout::hexOfCell(hex::Hex cell) const {
    if (transposed_) {
        std::swap(cell.x, cell.y);
    }
    return {cell.x - origin_.x, cell.y - origin_.y};
}

hex::Hex Layout::hexAtPixel(hex::Point pixel) const {
    if (transposed_) {
        std::swap(pixel.x, pixel.y);
    }
    constexpr double far = 1e8;
    const double columns = ((pixel.x - (across_ / 2.0)) / columnPitch()) - origin_.x;
    const double rows = (pixel.y / down_) - 0.5 - origin_.y;
    return hex::hexAt({std::clamp(columns, -far, far) * hex::columnPitch,
                       std::clamp(rows, -far, far) * hex::rowPitch});
}

hex::Point Layout::centreOf(hex::Hex hex) const {
    const hex::Point point = hex::centreOf(hex);
    return {(point.x / hex::columnPitch * columnPitch()) + (across_ / 2.0),
            ((point.y / hex::rowPitch) + 0.5) * down_};
}

} // namespace hexmarch::io::tiled
