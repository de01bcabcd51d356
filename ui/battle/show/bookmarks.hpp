#pragma once

#include "core/hex/hex.hpp"

#include <QObject>

#include <map>

namespace hexmarch::board {
class BoardView;
}

namespace hexmarch::battle {

class Conductor;

/// The camera follows the other sides all over the map. As a person's turn comes again, this brings
/// it back to where they left it.
class Bookmarks : public QObject {
public:
    Bookmarks(const Conductor& conductor, board::BoardView& board);

    /// Call it whenever a person's turn may have begun.
    void goBack();

private:
    const Conductor& conductor_;
    board::BoardView& board_;
    /// By player.
    std::map<int, hex::Point> places_;
};

} // namespace hexmarch::battle
