#pragma once

#include "ui/kit/screen.hpp"

#include <QDialog>

namespace hexmarch::shell {

/// A screen's own help and keys, beside the pages on how the game is played.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    HelpDialog(const kit::Help& screenHelp, QWidget* parent);

private:
    static std::vector<kit::Help> generalPages();
    static QString markdownOf(const kit::Help& page);
};

} // namespace hexmarch::shell
