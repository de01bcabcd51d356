#include "ui/board/layers/wash.hpp"

#include "ui/board/stage.hpp"

#include <QPainter>
#include <QtMath>

namespace hexmarch::board {
namespace {

/// From far away, when a hex is only a few pixels.
void washCoarsely(QPainter& painter, const Camera& camera, const Wash& wash, const QRect& range) {
    const int stride = std::max(1, qFloor(2 / camera.radius));
    QImage image(((range.width() - 1) / stride) + 1, ((range.height() - 1) / stride) + 1,
                 QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0, width = image.width(); x < width; ++x) {
            line[x] = wash.colours[Hex{range.left() + (x * stride), range.top() + (y * stride)}];
        }
    }
    const auto corner = [&](int x, int y) {
        return camera.place({(x - 0.5) * hex::columnPitch, (y - 0.25) * hex::rowPitch});
    };
    painter.drawImage(
        QRectF(corner(range.left(), range.top()), corner(range.right() + 1, range.bottom() + 1)),
        image);
}

/// Four at a time, which the compiler makes one store.
void fillPixels(std::span<QRgb> pixels, QRgb colour) {
    for (; pixels.size() >= 4; pixels = pixels.subspan(4)) {
        pixels[0] = pixels[1] = pixels[2] = pixels[3] = colour;
    }
    std::ranges::fill(pixels, colour);
}

/// Fills one row of pixels, which starts at `start` on the screen, a run for each hex.
void washRow(std::span<QRgb> pixels, QPoint start, const Camera& camera, const Wash& wash,
             const QRect& range) {
    // The row of hexes that this line crosses, and how far right each reaches, repeat with every
    // second column.
    std::array<int, 2> rows{};
    std::array<double, 2> reaches{};
    for (const int column : {0, 1}) {
        const double down =
            (start.y() + 0.5 - camera.centreOf({column, 0}).y()) / (camera.radius * hex::rowPitch);
        rows[column] = qFloor(down + 0.5);
        reaches[column] = camera.origin.x() - start.x() + 0.5 +
                          (camera.radius * (1 - std::abs(down - rows[column])));
    }
    const auto width = static_cast<int>(pixels.size());
    const auto rightOf = [&](int x) {
        const double edge = reaches[x & 1] + (x * hex::columnPitch * camera.radius);
        return std::clamp(static_cast<int>(edge), 0, width);
    };
    const auto wrapped = [](double place, int size) {
        return ((qRound(place) % size) + size) % size;
    };
    const bool patterned = !wash.pattern.isNull();
    if (patterned) {
        const int period = wash.pattern.width();
        const auto* from = reinterpret_cast<const QRgb*>(wash.pattern.constScanLine(
            wrapped(start.y() - camera.origin.y(), wash.pattern.height())));
        for (int x = -wrapped(start.x() - camera.origin.x(), period); x < width; x += period) {
            std::copy(from + std::max(-x, 0), from + std::min(period, width - x),
                      pixels.begin() + std::max(x, 0));
        }
    }
    int left = 0;
    for (int x = range.left() - 1; x <= range.right() + 1; ++x) {
        const Hex at{x, rows[x & 1]};
        const QRgb colour = wash.colours.contains(at) ? wash.colours[at] : 0;
        const int right = x > range.right() ? width : rightOf(x);
        if (colour == 0 || !patterned) {
            fillPixels(pixels.subspan(left, right - left), colour);
        }
        left = right;
    }
}

} // namespace

void Wash::paint(QPainter& painter, const Camera& view) const {
    const QRect seen = view.visibleHexes() & range;
    if (seen.isEmpty()) {
        return;
    }
    paintInDevicePixels(painter, view, [&](const Camera& camera) {
        if (view.radius < leastWashRadius) {
            washCoarsely(painter, camera, *this, seen);
            return;
        }
        const QRect area = (camera.boundsOf({seen.left(), seen.top() - 1}) |
                            camera.boundsOf({seen.right(), seen.bottom() + 1}))
                               .toAlignedRect() &
                           QRect({}, camera.size.toSize());
        // QPainter takes far longer over thousands of polygons than over a few strips of pixels.
        constexpr int stripHeight = 16;
        QImage strip(area.width(), stripHeight, QImage::Format_ARGB32_Premultiplied);
        for (int top = area.top(); top <= area.bottom() && !area.isEmpty(); top += stripHeight) {
            for (int y = 0; y < stripHeight; ++y) {
                washRow({reinterpret_cast<QRgb*>(strip.scanLine(y)),
                         static_cast<std::size_t>(area.width())},
                        {area.left(), top + y}, camera, *this, seen);
            }
            painter.drawImage(area.left(), top, strip);
        }
    });
}

} // namespace hexmarch::board
