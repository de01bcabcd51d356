#include "ui/battle/sheets/hand_over.hpp"

#include "ui/battle/panels/cards.hpp"
#include "ui/battle/wording.hpp"
#include "ui/board/pictures.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hexmarch::battle {

HandOver::HandOver(const rules::Battlefield& field, rules::PlayerId next, const QString& sentAs,
                   QWidget* screen)
    : Sheet(screen, kit::colour::well) {
    const QString side = Wording::side(field, next);
    const bool sent = !sentAs.isEmpty();
    auto* emblem = new QLabel;
    setPicture(emblem, board::emblemIcon(next), 128);
    QLabel* headline = kit::paragraph(tr("Over to %1").arg(side), kit::Role::Title);
    QLabel* detail = kit::paragraph(
        sent ? tr("Send this file to whoever plays %1. It opens with a replay of what they have "
                  "missed.\n\n%2")
                   .arg(side, sentAs)
             : tr("The board stays hidden until %1 is at the screen. Everyone else, look away.")
                   .arg(side),
        kit::Role::Muted);
    detail->setTextInteractionFlags(Qt::TextSelectableByMouse);

    QPushButton* start = kit::button(tr("I am %1: show the board").arg(side), "eye",
                                     sent ? kit::Role::Plain : kit::Role::Primary);
    QPushButton* send = kit::button(tr("Save to send…"), "export");
    QPushButton* leave =
        kit::button(tr("Leave the game"), "home", sent ? kit::Role::Primary : kit::Role::Plain);
    start->setObjectName("ready");
    connect(start, &QPushButton::clicked, this, &HandOver::ready);
    connect(send, &QPushButton::clicked, this, &HandOver::sendRequested);
    connect(leave, &QPushButton::clicked, this, &HandOver::leaveRequested);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {start, send, leave}) {
        button->setMinimumHeight(kit::scaled(40));
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setSpacing(14);
    column->addStretch(3);
    for (QLabel* label : {emblem, headline, detail}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addSpacing(14);
    column->addLayout(buttons);
    column->addStretch(4);
    present(sent ? leave : start);
}

} // namespace hexmarch::battle
