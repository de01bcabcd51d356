#include "ui/board/land/fog.hpp"

#include "ui/board/land/lookup.hpp"

#include <QImage>

namespace hexmarch::board {
namespace {

/// The edge of the fog lies between these values of its field.
constexpr float fogBegins = 0.42F;
constexpr float fogThick = 0.62F;
constexpr unsigned fullDepth = 256;

/// From 0 in sight to 1 deep in fog, blended from the hexes as the ground is.
class FogField {
public:
    /// `range` is in columns and rows, and may reach beyond the map.
    FogField(const Tiles& tiles, const QRect& range) {
        // Starting on an even column keeps the block's stagger the same as the map's.
        const Hex corner{range.left() & ~1, range.top()};
        shift_ = Hex{} - corner;
        patches_ = hex::Grid<Patch>({range.right() - corner.x + 1, range.height()});
        std::ranges::copy(patches_.shape().steps(), steps_.begin() + 1);
        patches_.shape().forEach([&](Hex local) {
            const Tile tile = tileAt(tiles, corner + (local - Hex{}));
            if (tile.terrain != rules::Terrain::Void) {
                patches_[local].own = tile.fogged ? Fogged : Seen;
                any_ = any_ || tile.fogged;
            }
        });
        patches_.shape().forEach([&](Hex local) {
            for (const int step : steps_) {
                patches_[local].near |= patches_[patches_.shape().cell(local) + step].own;
            }
        });
    }

    [[nodiscard]] bool any() const { return any_; }

    /// At a place measured in radii, at least two hexes inside the range.
    [[nodiscard]] float at(float x, float y) const {
        if (const int near = patches_[quickHexAt(x, y) + shift_].near; near != (Seen | Fogged)) {
            return near == Fogged ? 1 : 0;
        }
        const Spot spot = spotAt(x, y, noiseAt(x, y));
        const hex::Cell cell = patches_.shape().cell(spot.home + shift_);
        float fogged = 0;
        float all = 1e-6F;
        for (int i = 0; i < 7; ++i) {
            const int own = patches_[cell + steps_[i]].own;
            const float weight = own == 0 ? 0 : spot.weightOf(i);
            fogged += own == Fogged ? weight : 0;
            all += weight;
        }
        return fogged / all;
    }

private:
    enum Bits : std::uint8_t { Seen = 1, Fogged = 2 };
    /// The `Bits` of a hex, and those of it and its neighbours together. Void has none.
    struct Patch {
        std::uint8_t own = 0;
        std::uint8_t near = 0;
    };

    hex::Axial shift_;
    hex::Grid<Patch> patches_;
    std::array<int, 7> steps_{};
    bool any_ = false;
};

/// A premultiplied pixel, `depth` of `fullDepth` deep in fog. Red and blue go through together.
inline QRgb fogged(QRgb pixel, unsigned depth, bool onHatch) {
    const unsigned redBlue = pixel & 0xff00ffU;
    const unsigned green = (pixel >> 8U) & 0xffU;
    const unsigned alpha = pixel >> 24U;
    const unsigned grey = (((redBlue >> 16U) * 5) + (green * 9) + ((pixel & 0xffU) * 2)) >> 4U;
    const unsigned haze = (grey * 22) + (onHatch ? alpha * 10 : 0);
    const unsigned dimRedBlue =
        (((redBlue * 112) + (haze * 0x10001U) + (alpha * 0x8002aU)) >> 8U) & 0xff00ffU;
    const unsigned dimGreen = ((green * 112) + haze + (alpha * 14)) >> 8U;
    const unsigned rest = fullDepth - depth;
    return (alpha << 24U) | ((((dimRedBlue * depth) + (redBlue * rest)) >> 8U) & 0xff00ffU) |
           (((dimGreen * depth) + (green * rest)) & 0xff00U);
}

/// One row of pixels between two rows of the field's samples.
struct FogRow {
    std::span<QRgb> pixels;
    /// Of the first pixel: how far it lies past the first sample, and which diagonal it is on.
    int inset;
    int diagonal;
    int hatchPitch;

    [[nodiscard]] bool onHatch(int x) const {
        return ((diagonal + x) & (hatchPitch - 1)) < hatchPitch / 4;
    }

    void fill(int from, int to) const {
        const int end = std::min<int>(to - inset, std::ssize(pixels));
        int x = std::max(from - inset, 0);
        // Eight at a time, which the compiler does side by side.
        for (const FogRow row = *this; x + 8 <= end; x += 8) {
            for (int i = 0; i < 8; ++i) {
                row.pixels[x + i] = fogged(row.pixels[x + i], fullDepth, row.onHatch(x + i));
            }
        }
        for (; x < end; ++x) {
            pixels[x] = fogged(pixels[x], fullDepth, onHatch(x));
        }
    }

    void fade(int from, int to, float left, float right) const {
        const float gain = (right - left) / static_cast<float>(to - from);
        const int end = std::min<int>(to - inset, std::ssize(pixels));
        for (int x = std::max(from - inset, 0); x < end; ++x) {
            const float fog = left + (gain * static_cast<float>(x + inset - from));
            const float depth = std::clamp((fog - fogBegins) / (fogThick - fogBegins), 0.F, 1.F);
            pixels[x] = fogged(pixels[x], static_cast<unsigned>(depth * fullDepth), onHatch(x));
        }
    }

    /// `levels` are the field along it, 2 to the power `shift` pixels apart.
    void veil(std::span<const float> levels, int shift) const {
        const int last = static_cast<int>(levels.size()) - 1;
        for (int from = 0, to = 0; from < last; from = to) {
            while (to < last && levels[to] >= fogThick && levels[to + 1] >= fogThick) {
                ++to;
            }
            if (to > from) {
                fill(from << shift, to << shift);
            } else if (++to; std::max(levels[from], levels[to]) > fogBegins) {
                fade(from << shift, to << shift, levels[from], levels[to]);
            }
        }
    }
};

} // namespace

void veil(QImage& image, const Tiles& tiles, const Camera& camera) {
    // The field is sampled 2 to this power pixels apart.
    const int shift = camera.radius < 32 ? 2 : 3;
    const QRect area(-camera.origin.toPoint(), image.size());
    const FogField field(tiles, hexesBlendedIn(camera, 1 << shift));
    if (!field.any()) {
        return;
    }
    const int first = area.left() >> shift;
    std::vector<float> above((area.right() >> shift) - first + 2);
    std::vector<float> below = above;
    std::vector<float> levels = above;
    const auto pitch = static_cast<float>((1 << shift) / camera.radius);
    const auto sampleRow = [&](int row) {
        above.swap(below);
        for (int column = first; float& level : below) {
            level = field.at(static_cast<float>(column++) * pitch, static_cast<float>(row) * pitch);
        }
    };
    sampleRow(area.top() >> shift);
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const int down = y & ((1 << shift) - 1);
        if (down == 0 || y == area.top()) {
            sampleRow((y >> shift) + 1);
        }
        const float share = static_cast<float>(down) / static_cast<float>(1 << shift);
        std::ranges::transform(above, below, levels.begin(),
                               [&](float a, float b) { return a + ((b - a) * share); });
        const FogRow row{{reinterpret_cast<QRgb*>(image.scanLine(y - area.top())),
                          static_cast<std::size_t>(area.width())},
                         area.left() & ((1 << shift) - 1),
                         area.left() + y,
                         camera.radius < 48 ? 8 : 16};
        row.veil(levels, shift);
    }
}

} // namespace hexmarch::board
