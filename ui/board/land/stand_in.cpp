#include "ui/board/land/stand_in.hpp"

#include "ui/board/land/landscape.hpp"
#include "ui/board/land/surround.hpp"

#include <QRegion>
#include <QVarLengthArray>

namespace hexmarch::board {
namespace {

/// Copies `source`, stretched to `place`, into the part `clip` of the target, in blocks of `Grain`
/// pixels each way. It is several times as quick as QPainter, since it works out the columns once
/// and copies repeated rows.
template <int Grain>
void stretchInto(QImage& target, const QRect& clip, const QImage& source, const QRect& place) {
    const QRect area = place & clip;
    const int width = area.width();
    const std::int64_t across = (std::int64_t{source.width()} << 16) / place.width();
    const std::int64_t down = (std::int64_t{source.height()} << 16) / place.height();
    QVarLengthArray<std::uint16_t, 256> table((width + Grain - 1) / Grain);
    for (int x = area.left() - place.left(); std::uint16_t& column : table) {
        column = static_cast<std::uint16_t>((x * across) >> 16);
        x += Grain;
    }
    const std::uint16_t* columns = table.data();
    const auto* pixels = reinterpret_cast<const QRgb*>(source.constBits());
    const int sourceStride = source.width();
    const int stride = target.width();
    QRgb* to = reinterpret_cast<QRgb*>(target.scanLine(area.top())) + area.left();
    const QRgb* last = nullptr;
    for (int y = 0; y < area.height(); ++y, to += stride) {
        const int row = area.top() - place.top() + (y / Grain * Grain);
        const QRgb* from = pixels + (((row * down) >> 16) * sourceStride);
        if (std::exchange(last, from) == from) {
            std::copy_n(to - stride, width, to);
            continue;
        }
        const int blocks = width / Grain;
#pragma GCC unroll 8
        for (int block = 0; block < blocks; ++block) {
            std::fill_n(to + (block * Grain), Grain, QRgb{from[columns[block]]});
        }
        to[width - 1] = from[table.back()];
    }
}

} // namespace

void paintStandIn(QImage& target, QPoint corner, std::span<const Stretched> old, const Tiles& tiles,
                  const Camera& view) {
    const QRect seen =
        QRect(corner, target.size()) & QRect(-view.origin.toPoint(), view.size.toSize());
    // The pixels of a screen this large are too small to be told apart in passing.
    const bool dense = view.size.width() * view.size.height() > 4e6;
    const auto stretch = [&](const QImage& source, const QRect& place) {
        if (place.intersects(seen)) {
            (dense ? stretchInto<2> : stretchInto<1>)(target, seen.translated(-corner), source,
                                                      place.translated(-corner));
        }
    };
    QRegion bare(seen);
    for (const Stretched& part : old) {
        if (part.place.intersects(seen)) {
            bare -= part.place;
        }
    }
    if (!bare.isEmpty()) {
        const double coarseness = dense ? 8 : 4;
        const QRect gap = bare.boundingRect();
        const Camera coarse{view.shape, view.radius / coarseness,
                            -QPointF(gap.topLeft()) / coarseness,
                            (gap.size() / coarseness).expandedTo({1, 1})};
        stretch(paintChart(tiles, coarse, tableColour), gap);
    }
    for (const Stretched& part : old) {
        stretch(*part.image, part.place);
    }
}

} // namespace hexmarch::board
