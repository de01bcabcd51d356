#include "ui/shell/campaign/briefing.hpp"

#include "core/io/rules_file.hpp"
#include "ui/board/pictures.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/campaign/medals.hpp"
#include "ui/shell/skirmish/seat_picker.hpp"

#include <QBoxLayout>
#include <QLabel>

namespace hexmarch::shell {

Briefing::Briefing(const io::Mission& mission, io::Medal won, QSize pictureSize) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(3);
    const auto addFact = [&](const QIcon& sign, const QString& words, kit::Role role) {
        auto* picture = new QLabel;
        picture->setPixmap(
            sign.pixmap(QSize(kit::scaled(18), kit::scaled(18)), devicePixelRatio()));
        auto* row = new QHBoxLayout;
        row->setSpacing(8);
        row->addWidget(picture, 0, Qt::AlignTop);
        row->addWidget(kit::paragraph(words, role), 1);
        column->addLayout(row);
    };

    const Result<ai::Match> match = mission.start(io::standardRules());
    if (!match) {
        column->addWidget(kit::paragraph(kit::text(match.error()), kit::Role::Bad));
        return;
    }
    QImage land = board::renderScene(board::sceneOf(match->game().view(mission.hero())),
                                     pictureSize * devicePixelRatio());
    land.setDevicePixelRatio(devicePixelRatio());
    auto* picture = new QLabel;
    picture->setPixmap(QPixmap::fromImage(land));
    picture->setAccessibleName(tr("The mission's map"));
    column->addWidget(picture, 0, Qt::AlignHCenter);
    column->addSpacing(6);

    const rules::Battlefield& field = match->game().field();
    addFact(kit::icon("flag", kit::colour::accent),
            kit::text(rules::objectiveOf(field, mission.hero())), kit::Role::Strong);
    for (rules::PlayerId player = 0; player < field.playerCount(); ++player) {
        if (player != mission.hero() && mission.seats[player] != "idle") {
            const QString line = field.allied(player, mission.hero())
                                     ? tr("With %1, played by %2")
                                     : tr("Against %1, played by %2");
            addFact(board::emblemIcon(player),
                    line.arg(kit::content(rules::nameOfSide(mission.map, player).text()),
                             SeatPicker::titleOf(mission.seats[player])),
                    kit::Role::Muted);
        }
    }
    for (const io::Medal medal : {io::Medal::Gold, io::Medal::Silver}) {
        addFact(kit::icon(won >= medal ? "star-filled" : "star", Medals::colourOf(medal)),
                Medals::termsOf(mission, medal),
                won >= medal ? kit::Role::Plain : kit::Role::Muted);
    }

    for (const io::Speech& speech : mission.briefing) {
        column->addSpacing(6);
        if (!speech.speaker.empty()) {
            column->addWidget(kit::paragraph(kit::content(speech.speaker), kit::Role::Caption));
        }
        column->addWidget(kit::paragraph(kit::content(speech.text)));
    }
    if (won != io::Medal::None && !mission.epilogue.empty()) {
        column->addSpacing(6);
        column->addWidget(kit::label(tr("Afterwards"), kit::Role::Caption));
        column->addWidget(kit::paragraph(kit::content(mission.epilogue), kit::Role::Muted));
    }
    column->addStretch();
}

} // namespace hexmarch::shell
