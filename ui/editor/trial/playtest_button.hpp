#pragma once

#include "core/ai/match.hpp"

#include <QWidget>

class QMenu;

namespace hexmarch::editor {

class Desk;

/// Starts a game on the map in front, as it is. Its menu says who plays.
class PlaytestButton : public QWidget {
    Q_OBJECT

public:
    /// Its keys work anywhere in `screen`.
    PlaytestButton(QWidget& screen, Desk& desk);

signals:
    void requested(const hexmarch::ai::Match& match);
    /// The map has an error.
    void refused();

private:
    void fillMenu(QMenu* menu, QAction* watch);
    void play(bool watching);

    Desk& desk_;
    /// Nothing to play every side.
    std::optional<rules::PlayerId> side_ = 0;
    QString computer_;
};

} // namespace hexmarch::editor
