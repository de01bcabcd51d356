#pragma once

#include "core/ai/match.hpp"

#include <QDialog>

namespace hexmarch::shell {

class SeatPicker;

/// Asks who is to play the sides that a save gave to outside bots. A file must never choose what
/// is run, so each starts as a built-in player, and a bot's command has to be typed again.
class ReseatDialog : public QDialog {
    Q_OBJECT

public:
    ReseatDialog(ai::Match match, QWidget* parent);

    static bool isNeededFor(const ai::Match& match);
    /// Once accepted, with the new seats.
    [[nodiscard]] const ai::Match& match() const { return match_; }
    void accept() override;

private:
    ai::Match match_;
    std::vector<std::pair<rules::PlayerId, SeatPicker*>> pickers_;
};

} // namespace hexmarch::shell
