#include "ui/shell/skirmish/seat_picker.hpp"

#include "core/ai/match.hpp"
#include "core/ai/roster.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>

namespace hexmarch::shell {
namespace {

bool isOnLadder(const std::string& seat) {
    return std::ranges::any_of(ai::ladder(), [&](const auto& rung) { return rung.seat == seat; });
}

} // namespace

SeatPicker::SeatPicker(const QString& sideName)
    : who_(new QComboBox), line_(kit::shortened({}, kit::Role::Muted)), command_(new QLineEdit) {
    const auto add = [this](const char* iconName, const QString& title, const QString& line,
                            std::string_view seat) {
        who_->addItem(kit::icon(iconName), title, QString::fromUtf8(seat));
        who_->setItemData(who_->count() - 1, line, Qt::ToolTipRole);
    };
    add("person", tr("Person"), tr("Plays at this screen."), ai::humanSeat);
    for (const auto& rung : ai::ladder()) {
        add("computer", kit::text(rung.title), kit::text(rung.line), rung.seat);
    }
    add("robot", tr("Outside bot"), tr("A program of your own."), botPrefix);
    who_->setAccessibleName(tr("Who plays %1").arg(sideName));
    who_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    command_->setAccessibleName(tr("The command that starts the bot"));
    command_->setPlaceholderText(command_->accessibleName());

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->addWidget(who_);
    row->addWidget(line_, 1);
    row->addWidget(command_, 1);
    describe();
    connect(who_, &QComboBox::currentIndexChanged, this, &SeatPicker::describe);
    connect(who_, &QComboBox::activated, this, [this] {
        setUsualOpponent(who_->currentData().toString().toStdString());
        if (command_->isVisible()) {
            command_->setFocus();
        }
    });
    connect(command_, &QLineEdit::textChanged, this, &SeatPicker::changed);
}

void SeatPicker::describe() {
    const bool bot = who_->currentIndex() == who_->count() - 1;
    line_->setText(who_->currentData(Qt::ToolTipRole).toString());
    line_->setHidden(bot);
    command_->setHidden(!bot);
    emit changed();
}

Result<std::string> SeatPicker::seat() const {
    std::string who = who_->currentData().toString().toStdString();
    if (who != botPrefix) {
        return who;
    }
    const std::string command = command_->text().trimmed().toStdString();
    if (command.empty()) {
        return failure(phrase("Type the command that starts the outside bot."));
    }
    return who + command;
}

void SeatPicker::setSeat(const std::string& seat) {
    const bool bot = seat.starts_with(botPrefix);
    command_->setText(bot ? QString::fromStdString(seat.substr(botPrefix.size())) : QString());
    who_->setCurrentIndex(bot ? who_->count() - 1
                              : std::max(who_->findData(QString::fromStdString(seat)), 0));
}

QString SeatPicker::titleOf(const std::string& seat) {
    for (const std::string& name : {seat, seat.substr(0, seat.find(','))}) {
        for (const auto& rung : ai::ladder()) {
            if (rung.seat == name) {
                return kit::text(rung.title);
            }
        }
    }
    return QString::fromStdString(seat);
}

std::string usualOpponent() {
    const std::string seat = QSettings().value("skirmish/opponent").toString().toStdString();
    return isOnLadder(seat) ? seat : "recruit";
}

void setUsualOpponent(const std::string& seat) {
    if (isOnLadder(seat)) {
        QSettings().setValue("skirmish/opponent", QString::fromStdString(seat));
    }
}

std::vector<std::string> usualSeats(const rules::Map& map) {
    std::vector<std::string> seats(map.players.size(), usualOpponent());
    // A defence map is about its defender, wherever that side sits.
    const auto hero = static_cast<std::size_t>(map.building ? 0 : map.goal.survive.value_or(0));
    if (hero < seats.size()) {
        seats[hero] = ai::humanSeat;
    }
    return seats;
}

} // namespace hexmarch::shell
