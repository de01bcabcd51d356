#include "ui/shell/dialogs/reseat_dialog.hpp"

#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/skirmish/seat_picker.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hexmarch::shell {
namespace {

bool isBot(const std::string& seat) {
    return seat.starts_with(botPrefix);
}

} // namespace

ReseatDialog::ReseatDialog(ai::Match match, QWidget* parent)
    : QDialog(parent), match_(std::move(match)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Who plays on?"));
    setMinimumWidth(kit::scaled(560));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(22, 20, 22, 18);
    column->addWidget(kit::label(windowTitle(), kit::Role::Heading));
    column->addWidget(kit::paragraph(
        tr("This game was played with an outside bot. Opening a save never starts a "
           "program, so a built-in player takes its place unless you set the bot up again.")));
    for (rules::PlayerId player = 0; player < std::ssize(match_.seats()); ++player) {
        const std::string& seat = match_.seats()[player];
        if (!isBot(seat)) {
            continue;
        }
        const QString side = kit::text(rules::nameOfSide(match_.game().field().map(), player));
        const QString command =
            QString::fromStdString(seat.substr(botPrefix.size(), 300)).simplified();
        QLabel* before =
            kit::paragraph(tr("%1 was played by: %2").arg(side, command), kit::Role::Strong);
        before->setTextInteractionFlags(Qt::TextSelectableByMouse);
        auto* picker = new SeatPicker(side);
        picker->setSeat(usualOpponent());
        pickers_.emplace_back(player, picker);
        column->addSpacing(8);
        column->addWidget(before);
        column->addWidget(picker);
    }
    QPushButton* play = kit::button(tr("Play on"), {}, kit::Role::Primary);
    QPushButton* cancel = kit::button(tr("Cancel"));
    connect(play, &QPushButton::clicked, this, &ReseatDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(play);
    row->addWidget(cancel);
    column->addSpacing(8);
    column->addLayout(row);
}

bool ReseatDialog::isNeededFor(const ai::Match& match) {
    return std::ranges::any_of(match.seats(), isBot);
}

void ReseatDialog::accept() {
    for (const auto& [player, picker] : pickers_) {
        const Result<std::string> seat = picker->seat();
        if (!seat) {
            kit::toast(this, kit::text(seat.error()));
            return;
        }
        match_.setSeat(player, *seat);
    }
    QDialog::accept();
}

} // namespace hexmarch::shell
