#include "core/arena/seat.hpp"

#include "core/ai/roster.hpp"
#include "core/arena/bot.hpp"
#include "core/io/weights_file.hpp"

#include <QString>
#include <QStringList>

namespace hexmarch::arena {
namespace {

constexpr std::string_view botPrefix = "exec:";

Result<int> percentOption(const QString& key, const QString& value, int least, int most) {
    bool whole = false;
    const int percent = value.toInt(&whole);
    if (!whole || percent < least || percent > most) {
        return failure(phrase("%1 must be a whole percent from %2 to %3, not \"%4\".")
                           .with(key.toStdString(), least, most, value.toStdString()));
    }
    return percent;
}

Result<> readOption(Seat& seat, const QString& option) {
    const QString key = option.section('=', 0, 0).trimmed().toLower();
    const QString value = option.section('=', 1).trimmed();
    if (key == "income") {
        return percentOption(key, value, 0, 1000).map([&](int percent) { seat.income = percent; });
    }
    if (key == "effort") {
        return percentOption(key, value, 1, 10000).map([&](int percent) { seat.effort = percent; });
    }
    if (key == "weights" && !value.isEmpty()) {
        seat.weightsFile = value.toStdString();
        return {};
    }
    return failure(phrase("\"%1\" is not one of income=PERCENT, effort=PERCENT and weights=FILE.")
                       .with(option.toStdString()));
}

} // namespace

Result<Seat> parseSeat(std::string_view text) {
    if (text.starts_with(botPrefix)) {
        if (text.find_first_not_of(' ', botPrefix.size()) == std::string_view::npos) {
            return failure(phrase("exec: needs a command after it."));
        }
        return Seat{.command = std::string(text.substr(botPrefix.size()))};
    }
    const QStringList parts = QString::fromStdString(std::string(text)).split(',');
    Seat seat{.name = parts.front().trimmed().toLower().toStdString()};
    if (std::ranges::count(ai::playerNames(), seat.name) == 0) {
        std::string names;
        for (const std::string_view name : ai::playerNames()) {
            (names += name) += ", ";
        }
        return failure(phrase("There is no computer player \"%1\". Choose from %2.")
                           .with(seat.name, names + "exec:COMMAND"));
    }
    for (const QString& option : parts.sliced(1)) {
        if (Result<> read = readOption(seat, option); !read) {
            return failure(std::move(read.error()));
        }
    }
    return seat;
}

Result<std::unique_ptr<ai::Player>> makePlayer(std::string_view seatText,
                                               std::chrono::milliseconds botTime) {
    return parseSeat(seatText).and_then(
        [&](const Seat& seat) -> Result<std::unique_ptr<ai::Player>> {
            if (!seat.command.empty()) {
                return makeBot(seat.command, botTime);
            }
            if (seat.weightsFile.empty()) {
                return makePlayer(seatText, io::standardWeights());
            }
            return io::readWeights(seat.weightsFile).and_then([&](const ai::Weights& weights) {
                return makePlayer(seatText, weights);
            });
        });
}

Result<std::unique_ptr<ai::Player>> makePlayer(std::string_view seatText,
                                               const ai::Weights& weights) {
    return parseSeat(seatText).and_then(
        [&](const Seat& seat) -> Result<std::unique_ptr<ai::Player>> {
            if (!seat.command.empty()) {
                return failure(phrase("An outside bot takes no weights."));
            }
            return ai::makeBuiltIn(seat.name, weights, seat.effort);
        });
}

Result<rules::Map> seated(rules::Map map, std::span<const std::string> seats) {
    for (std::size_t player = 0; player < seats.size(); ++player) {
        const Result<Seat> seat =
            seats[player] == ai::humanSeat ? Seat() : parseSeat(seats[player]);
        if (!seat) {
            return failure(seat.error());
        }
        map.players[player].income = seat->income.value_or(map.players[player].income);
    }
    return map;
}

} // namespace hexmarch::arena
