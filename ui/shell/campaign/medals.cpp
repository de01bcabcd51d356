#include "ui/shell/campaign/medals.hpp"

#include "ui/kit/icons.hpp"

#include <QPainter>

namespace hexmarch::shell {

QString Medals::nameOf(io::Medal medal) {
    return QStringList{tr("Not won yet"), tr("Bronze medal"), tr("Silver medal"), tr("Gold medal")}
        .at(static_cast<int>(medal));
}

QColor Medals::colourOf(io::Medal medal) {
    static constexpr std::array colours{kit::colour::disabled, QColor(219, 142, 92),
                                        QColor(216, 222, 230), QColor(255, 208, 84)};
    return colours.at(static_cast<std::size_t>(medal));
}

QString Medals::termsOf(const io::Mission& mission, io::Medal medal) {
    const io::Par& par = medal == io::Medal::Gold ? mission.gold : mission.silver;
    QStringList terms;
    if (par.days) {
        terms << tr("Win by day %1").arg(*par.days);
    }
    if (par.losses) {
        terms << (*par.losses == 0 ? tr("Lose no unit")
                                   : tr("Lose no more than %1").arg(*par.losses));
    }
    if (par.hints) {
        terms << (*par.hints == 0   ? tr("Take no hint")
                  : *par.hints == 1 ? tr("Take one hint at most")
                                    : tr("Take %1 hints at most").arg(*par.hints));
    }
    return tr("%1: %2").arg(nameOf(medal), terms.isEmpty() ? tr("Any win") : terms.join(" · "));
}

void Medals::paintStars(QPainter& painter, QPointF centre, int starSize, io::Medal medal) {
    for (int star = 0; star < 3; ++star) {
        const bool lit = star < static_cast<int>(medal);
        QRect place(0, 0, starSize, starSize);
        place.moveCenter(centre.toPoint() + QPoint((star - 1) * starSize, 0));
        kit::icon(lit ? "star-filled" : "star", colourOf(lit ? medal : io::Medal::None))
            .paint(&painter, place);
    }
}

} // namespace hexmarch::shell
