#pragma once

#include "ui/kit/screen.hpp"

#include <QPixmap>
#include <QTimer>

class QBoxLayout;

namespace hexmarch::shell {

class MenuEntry;

class TitleScreen : public kit::Screen {
    Q_OBJECT

public:
    enum class Choice : std::uint8_t {
        Continue,
        QuickBattle,
        Campaign,
        Skirmish,
        Puzzles,
        Editor,
        Arcade,
        Open
    };

    TitleScreen();

    [[nodiscard]] QString tune() const override { return "title"; }

signals:
    void chosen(hexmarch::shell::TitleScreen::Choice choice);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QBoxLayout* menu();
    QBoxLayout* footer();
    void findGameToContinue();

    MenuEntry* continue_ = nullptr;
    MenuEntry* quickBattle_ = nullptr;
    QPixmap backdrop_;
    QTimer resized_;
};

} // namespace hexmarch::shell
