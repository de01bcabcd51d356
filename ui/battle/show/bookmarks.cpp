#include "ui/battle/show/bookmarks.hpp"

#include "ui/battle/conductor.hpp"
#include "ui/board/board_view.hpp"

namespace hexmarch::battle {

Bookmarks::Bookmarks(const Conductor& conductor, board::BoardView& board)
    : conductor_(conductor), board_(board) {
    connect(&conductor, &Conductor::orderPlayed, this, [this](int index) {
        const rules::Entry& entry = conductor_.match().game().history()[index];
        if (entry.order.action == rules::Action::End && conductor_.match().isHuman(entry.player)) {
            places_[entry.player] = board_.camera().pointAt(QRectF(board_.rect()).center());
        }
    });
    connect(&conductor, &Conductor::modeChanged, this, [this] { places_.clear(); });
}

void Bookmarks::goBack() {
    const auto place = places_.find(conductor_.match().state().toMove());
    if (place != places_.end() && conductor_.awaitsOrder()) {
        board_.glideTo(place->second);
        places_.erase(place);
    }
}

} // namespace hexmarch::battle
