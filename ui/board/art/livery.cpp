#include "ui/board/art/livery.hpp"

#include "core/rules/limits.hpp"

#include <QFile>

#include <array>
#include <cmath>

namespace hexmarch::board {
namespace {

// From the Okabe-Ito hues, moved as far apart as they go for all three kinds of colour blindness.
constexpr std::array<Livery, rules::maxPlayers> liveries{{
    {0xd8352a, 0xff8572, "triangle", "▲"},
    {0x1f58e0, 0x86b4ff, "circle", "●"},
    {0xffde2c, 0xffde2c, "square", "■"},
    {0x099f81, 0x4fd6ac, "diamond", "◆"},
    {0xd055ca, 0xf3a0d9, "heart", "♥"},
    {0xea860d, 0xffae4d, "star", "★"},
    {0x74e5ff, 0x8ee6fb, "cross", "✚"},
    {0xf2f6e8, 0xffffff, "spade", "♠"},
    {0x3e344c, 0xb4b1c4, "saltire", "✖"},
}};
constexpr Livery neutralLivery{0x8f7f6a, 0xbdb6a9, "", ""};

/// The outline of the element with the id "emblem".
QByteArray emblemPathIn(const QByteArray& svg) {
    const QByteArray lead = R"(id="emblem" d=")";
    const qsizetype start = svg.indexOf(lead);
    return start < 0 ? QByteArray() : svg.mid(start, svg.indexOf('"', start + lead.size()) - start);
}

} // namespace

const Livery& liveryOf(int side) {
    return side >= 0 && side < rules::maxPlayers ? liveries[side] : neutralLivery;
}

QColor blend(const QColor& from, const QColor& to, double amount) {
    const auto part = [&](int a, int b) { return qRound(std::lerp(a, b, amount)); };
    return {part(from.red(), to.red()), part(from.green(), to.green()),
            part(from.blue(), to.blue()), part(from.alpha(), to.alpha())};
}

QByteArray inLivery(QByteArray svg, int side) {
    const Livery& livery = liveryOf(side);
    const QColor base(livery.colour);
    const QColor night(0x1c1230);
    const QColor sun(0xfff3d6);
    const std::array<std::pair<const char*, QColor>, 7> tones{{
        {"#4f1c2e", blend(base, night, 0.73)},
        {"#89262d", blend(base, night, 0.42)},
        {"#b22e2b", blend(base, night, 0.2)},
        {"#d8352a", base},
        {"#e05b4c", blend(base, sun, 0.2)},
        {"#ea8a77", blend(base, sun, 0.45)},
        // What an emblem is painted in.
        {"#fffffe", qGray(livery.colour) > 185 ? QColor(0x2a2230) : QColor(Qt::white)},
    }};
    for (const auto& [placeholder, tone] : tones) {
        svg.replace(placeholder, tone.name().toLatin1());
    }
    if (&livery == &neutralLivery) {
        svg.replace(R"(class="owned")", R"(display="none")");
    }
    if (const QByteArray path = emblemPathIn(svg); !path.isEmpty()) {
        QFile emblem(QString(":/art/emblems/%1.svg").arg(livery.emblem));
        svg.replace(path, emblem.open(QFile::ReadOnly) ? emblemPathIn(emblem.readAll())
                                                       : R"(id="emblem" d="M0 0)");
    }
    return svg;
}

} // namespace hexmarch::board
