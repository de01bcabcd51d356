#pragma once

#include "core/base/result.hpp"
#include "core/rules/map.hpp"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace hexmarch::shell {

/// Who plays one side: a person, a computer from the ladder, or an outside bot and its command.
class SeatPicker : public QWidget {
    Q_OBJECT

public:
    explicit SeatPicker(const QString& sideName);

    /// As `ai::Match` keeps it. Fails for a bot with no command.
    [[nodiscard]] Result<std::string> seat() const;
    void setSeat(const std::string& seat);

    /// The name on the ladder of the computer that a seat's text asks for.
    static QString titleOf(const std::string& seat);

signals:
    void changed();

private:
    void describe();

    QComboBox* who_;
    QLabel* line_;
    QLineEdit* command_;
};

inline constexpr std::string_view botPrefix = "exec:";

/// The computer that the player last chose to fight; at first, the foot of the ladder.
std::string usualOpponent();
void setUsualOpponent(const std::string& seat);

/// A person in the seat that the map is about, and the usual opponent in the others.
std::vector<std::string> usualSeats(const rules::Map& map);

} // namespace hexmarch::shell
