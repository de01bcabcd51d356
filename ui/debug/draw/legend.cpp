#include "ui/debug/draw/legend.hpp"

#include "ui/kit/text.hpp"
#include "ui/kit/theme.hpp"

#include <QPainter>

namespace hexmarch::debug {

namespace {

constexpr int legendPadding = 8;

struct LegendEntry {
    QString title;
    QString note;
    std::optional<board::Ramp> ramp;
    std::vector<Key> keys;
    QString reading;
};

/// Sets lines one under another. It runs twice: once to measure the card, and once to draw on it.
class LegendWriter {
public:
    LegendWriter(QPainter& painter, QPointF corner, bool draws)
        : painter_(painter), at_(corner), draws_(draws) {}

    static int width() { return kit::scaled(176); }
    [[nodiscard]] double bottom() const { return at_.y(); }

    void write(const LegendEntry& entry) {
        paragraph(entry.title, kit::Role::Strong, kit::colour::text);
        paragraph(entry.note, kit::Role::Muted, kit::colour::muted);
        if (entry.ramp) {
            scale(*entry.ramp);
        }
        swatches(entry.keys);
        paragraph(entry.reading, kit::Role::Strong, kit::colour::accent);
        at_.ry() += legendPadding;
    }

private:
    int use(kit::Role role, const QColor& colour) {
        QFont font = kit::font(role);
        font.setPixelSize(kit::scaled(12));
        painter_.setFont(font);
        painter_.setPen(colour);
        return painter_.fontMetrics().height();
    }

    void paragraph(const QString& words, kit::Role role, const QColor& colour) {
        if (words.isEmpty()) {
            return;
        }
        use(role, colour);
        const QRectF room(at_, QSizeF(width(), 1000));
        if (draws_) {
            painter_.drawText(room, Qt::TextWordWrap, words);
        }
        at_.ry() += painter_.boundingRect(room, Qt::TextWordWrap, words).height();
    }

    void scale(const board::Ramp& ramp) {
        const int line = use(kit::Role::Muted, kit::colour::text);
        const QRectF bar(at_ + QPointF(0, 3), QSizeF(width(), 7));
        if (draws_) {
            QLinearGradient gradient(bar.topLeft(), bar.topRight());
            for (const double stop : {0.0, 0.25, 0.5, 0.75, 1.0}) {
                gradient.setColorAt(
                    stop, ramp.colourOf(qRound(ramp.low + (stop * (ramp.high - ramp.low)))));
            }
            painter_.fillRect(bar, kit::colour::muted);
            painter_.fillRect(bar, gradient);
            const QRectF ends(bar.bottomLeft(), QSizeF(width(), line));
            painter_.drawText(ends, Qt::AlignLeft, kit::number(ramp.low));
            painter_.drawText(ends, Qt::AlignRight, kit::number(ramp.high));
        }
        at_.setY(bar.bottom() + line);
    }

    void swatches(const std::vector<Key>& keys) {
        const int line = use(kit::Role::Muted, kit::colour::text);
        int x = 0;
        for (const Key& key : keys) {
            const int length = line + painter_.fontMetrics().horizontalAdvance(key.meaning);
            if (x > 0 && x + length > width()) {
                x = 0;
                at_.ry() += line;
            }
            if (draws_) {
                const QRectF box(at_ + QPointF(x, 0), QSizeF(length, line));
                painter_.setBrush(key.colour);
                painter_.drawEllipse(QRectF(box.x(), box.y() + 3, line - 6, line - 6));
                painter_.drawText(box, Qt::AlignRight | Qt::TextDontClip, key.meaning);
            }
            x += length + legendPadding;
        }
        at_.ry() += keys.empty() ? 0 : line;
    }

    QPainter& painter_;
    QPointF at_;
    bool draws_;
};

void paintLegend(QPainter& painter, const board::Camera& camera,
                 const std::vector<LegendEntry>& entries) {
    const auto writeAll = [&](QPointF corner, bool draws) {
        LegendWriter writer(painter, corner, draws);
        for (const LegendEntry& entry : entries) {
            writer.write(entry);
        }
        return writer.bottom();
    };
    const double height = writeAll({0, legendPadding}, false);
    const QRectF card(legendPadding, camera.size.height() - height - legendPadding,
                      LegendWriter::width() + (2 * legendPadding), height);
    QColor paper = kit::colour::window;
    paper.setAlphaF(0.9F);
    painter.setPen(kit::colour::line);
    painter.setBrush(paper);
    painter.drawRoundedRect(card, 6, 6);
    writeAll(card.topLeft() + QPointF(legendPadding, legendPadding), true);
}

} // namespace

board::Layer legendLayer(std::span<const Overlay> overlays, std::vector<Key> arrows,
                         std::optional<Hex> hovered) {
    std::vector<LegendEntry> entries;
    if (!arrows.empty()) {
        entries.push_back({.keys = std::move(arrows)});
    }
    for (const Overlay& overlay : overlays) {
        const QString value = hovered && overlay.read ? overlay.read(*hovered) : QString();
        entries.push_back(
            {overlay.title, overlay.note, overlay.ramp, overlay.keys,
             value.isEmpty() ? value
                             : kit::text(phrase("At %1: %2").with(*hovered, value.toStdString()))});
    }
    return {board::Level::Top,
            [entries = std::move(entries)](QPainter& painter, const board::Camera& camera) {
                if (!entries.empty()) {
                    paintLegend(painter, camera, entries);
                }
            }};
}

} // namespace hexmarch::debug
