#pragma once

#include "ui/arcade/common/mode_screen.hpp"

namespace hexmarch::arcade {

/// A card for each mode, with a picture that the mode itself draws and the player's best.
class Chooser : public ModeScreen {
    Q_OBJECT

public:
    Chooser();

    [[nodiscard]] kit::Help help() const override;
    [[nodiscard]] QString tune() const override { return "title"; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::vector<std::function<void()>> refreshers_;
};

} // namespace hexmarch::arcade
