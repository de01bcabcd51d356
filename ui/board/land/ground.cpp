#include "ui/board/land/ground.hpp"

#include "ui/board/land/grain.hpp"
#include "ui/board/land/lookup.hpp"
#include "ui/board/land/survey.hpp"

#include <QImage>
#include <QtMath>

namespace hexmarch::board {
namespace {

constexpr std::uint64_t laneMask = 0x00ff00ff00ff00ffULL;

std::uint64_t toLanes(const Rgb& colour, float scale = 1) {
    const auto lane = [&](float value) {
        return static_cast<std::uint64_t>(static_cast<int>(std::clamp(value, 0.F, 255.F) * scale));
    };
    return lane(colour.b) | (lane(colour.r) << 16U) | (lane(colour.g) << 32U);
}

/// With room left for a grain to be added, which brings it back to the same colour on average.
std::uint64_t toUngrainedLanes(const Rgb& colour) {
    const auto lane = [](float value) {
        return std::min(value - Grain::level, 255.F - (2 * Grain::level));
    };
    return toLanes({lane(colour.r), lane(colour.g), lane(colour.b)});
}

/// From a sum of colours whose weights come to 2 to the power `bits`.
std::uint64_t grained(std::uint64_t sum, int bits, std::uint8_t grain) {
    return ((sum >> bits) & laneMask) + (grain * 0x0000000100010001ULL);
}

QRgb fromLanes(std::uint64_t lanes) {
    lanes &= laneMask;
    return static_cast<QRgb>(lanes | (lanes >> 24U)) | 0xff000000U;
}

/// Slopes that face the sun are warm and the others cool, and a bank shades the water below it.
Sample lit(Sample sample, const Sample& sunward, float perRadius) {
    const float light = std::clamp((sample.height - sunward.height) * perRadius, -1.F, 0.7F);
    sample.land = {sample.land.r * (1 + (0.24F * light)), sample.land.g * (1 + (0.17F * light)),
                   sample.land.b * (1 + (0.08F * light))};
    const float bank = std::clamp((sample.shore - sunward.shore) * perRadius, 0.F, 1.F);
    const float shade = bank * std::clamp(1.4F - (sample.shore * 3), 0.F, 1.F);
    sample.water = {sample.water.r * (1 - (0.6F * shade)), sample.water.g * (1 - (0.4F * shade)),
                    sample.water.b * (1 - (0.26F * shade))};
    return sample;
}

/// What lies at each distance from the water's edge: grass, sand, foam, shallows.
class ShoreProfile {
public:
    static constexpr float inland = -0.3F;
    static constexpr float offshore = 0.56F;

    explicit ShoreProfile(double radius) {
        const auto pixel = static_cast<float>(1.5 / radius);
        for (int i = 0; i < size; ++i) {
            const float shore = inland + ((offshore - inland) * static_cast<float>(i) / (size - 1));
            const auto past = [&](float edge, float blur = 0) {
                return std::clamp(((shore - edge) / std::max(pixel, blur)) + 0.5F, 0.F, 1.F);
            };
            float land = 1;
            float water = 0;
            Rgb paint;
            const auto cover = [&](const Rgb& colour, float alpha) {
                land *= 1 - alpha;
                water *= 1 - alpha;
                paint = {std::lerp(paint.r, colour.r, alpha), std::lerp(paint.g, colour.g, alpha),
                         std::lerp(paint.b, colour.b, alpha)};
            };
            cover({70, 100, 50}, 0.55F * past(-0.235F, 0.07F));
            cover({226, 207, 152}, past(-0.19F));
            cover({176, 153, 108}, past(-0.03F, 0.08F));
            cover({}, past(0));
            water = past(0);
            cover({126, 200, 192}, 0.5F * past(0) * (1 - past(0.26F, 0.56F)));
            cover({250, 253, 246}, 0.75F * (past(0) - past(0.035F)));
            cover({240, 252, 248}, 0.3F * (past(0.15F) - past(0.18F)));
            bands_[i] = {toLanes(paint, 255), static_cast<unsigned>(land * 256),
                         static_cast<unsigned>(water * 256)};
        }
    }

    [[nodiscard]] QRgb colourAt(float shore, std::uint64_t land, std::uint64_t water) const {
        const int index = static_cast<int>((shore - inland) * ((size - 1) / (offshore - inland)));
        const Band& band = bands_[std::clamp(index, 0, size - 1)];
        return fromLanes(((land * band.land) + (water * band.water) + band.paint) >> 8U);
    }

private:
    static constexpr int size = 384;
    struct Band {
        std::uint64_t paint;
        unsigned land;
        unsigned water;
    };
    std::array<Band, size> bands_{};
};

} // namespace

/// The pixels between four nodes.
struct Ground::Square {
    const Node* above;
    const Node* below;
    int shift;
    /// From the camera's origin.
    QPoint corner;
    QRgb* pixels;
    qsizetype stride;

    [[nodiscard]] int side() const { return 1 << shift; }

    [[nodiscard]] std::pair<float, float> range(float Node::* field) const {
        return std::minmax({above[0].*field, above[1].*field, below[0].*field, below[1].*field});
    }

    /// A field's value at the start of a row, and what it gains with each pixel along it.
    template <class Value>
    [[nodiscard]] std::pair<Value, Value> row(Value Node::* field, int y) const {
        const auto down = [&](int column) {
            return (above[column].*field * static_cast<Value>(side() - y)) +
                   (below[column].*field * static_cast<Value>(y));
        };
        return {down(0) * static_cast<Value>(side()), down(1) - down(0)};
    }

    void fill(std::uint64_t Node::* field, const Grain& texture) const {
        for (int y = 0; y < side(); ++y) {
            auto [colour, gain] = row(field, y);
            const std::uint8_t* grain = texture.row(corner + QPoint(0, y));
            for (int x = 0; x < side(); ++x, colour += gain) {
                pixels[(y * stride) + x] = fromLanes(grained(colour, 2 * shift, grain[x]));
            }
        }
    }

    void fill(const ShoreProfile& profile, const Grain& turf, const Grain& swell) const {
        const float scale = 1 / static_cast<float>(side() * side());
        for (int y = 0; y < side(); ++y) {
            auto [land, landGain] = row(&Node::land, y);
            auto [water, waterGain] = row(&Node::water, y);
            auto [shore, shoreGain] = row(&Node::shore, y);
            const std::uint8_t* landGrain = turf.row(corner + QPoint(0, y));
            const std::uint8_t* waterGrain = swell.row(corner + QPoint(0, y));
            for (int x = 0; x < side(); ++x) {
                pixels[(y * stride) + x] =
                    profile.colourAt(shore * scale, grained(land, 2 * shift, landGrain[x]),
                                     grained(water, 2 * shift, waterGrain[x]));
                land += landGain;
                water += waterGain;
                shore += shoreGain;
            }
        }
    }
};

Ground::Ground(const Tiles& tiles, const Camera& camera)
    : radius_(camera.radius), corner_(-camera.origin.toPoint()), shift_(latticeShift(radius_)),
      columns_((qRound(camera.size.width()) >> shift_) + 1) {
    const Survey survey(tiles, hexesBlendedIn(camera, 1 << shift_));
    const int rows = (qRound(camera.size.height()) >> shift_) + 1;
    const auto place = [&](int start, int index) {
        return static_cast<float>((start + (index << shift_)) / radius_);
    };
    nodes_.reserve(static_cast<std::size_t>(rows) * columns_);
    // Each node is lit by comparing it with the one above and to its left.
    std::vector<Sample> above(columns_ + 1);
    std::vector<Sample> line(columns_ + 1);
    const auto perRadius = static_cast<float>(radius_ / (1 << shift_));
    for (int row = -1; row < rows; ++row, above.swap(line)) {
        for (int column = -1; column < columns_; ++column) {
            line[column + 1] = survey.at(place(corner_.x(), column), place(corner_.y(), row));
        }
        for (int column = 0; column < columns_ && row >= 0; ++column) {
            const Sample sample = lit(line[column + 1], above[column], perRadius);
            nodes_.push_back(
                {toUngrainedLanes(sample.land), toUngrainedLanes(sample.water), sample.shore});
        }
    }
}

void Ground::paint(QImage& image) const {
    const ShoreProfile profile(radius_);
    const Grain& turf = Grain::turf(shift_);
    const Grain& swell = Grain::swell(shift_);
    const qsizetype stride = image.bytesPerLine() / 4;
    for (int row = 0; row < image.height() >> shift_; ++row) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(row << shift_));
        for (int column = 0; column < columns_ - 1; ++column) {
            const Node* above = &nodes_[(row * columns_) + column];
            const Square square{above,
                                above + columns_,
                                shift_,
                                corner_ + QPoint(column << shift_, row << shift_),
                                line + (column << shift_),
                                stride};
            const auto [low, high] = square.range(&Node::shore);
            if (high < ShoreProfile::inland) {
                square.fill(&Node::land, turf);
            } else if (low > ShoreProfile::offshore) {
                square.fill(&Node::water, swell);
            } else {
                square.fill(profile, turf, swell);
            }
        }
    }
}

} // namespace hexmarch::board
