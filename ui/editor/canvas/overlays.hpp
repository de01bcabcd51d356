#pragma once

// What the editor draws over the map.

#include "core/mapping/edit/patch.hpp"

namespace hexmarch::board {
class BoardView;
}

namespace hexmarch::editor {

class Document;

/// What a patch would leave, with a cross on any unit that could not stand there.
void showPreview(board::BoardView& board, const Document& document, const mapping::Patch& patch);
void hidePreview(board::BoardView& board);

/// Waves to come, and the hexes that goals and messages name.
void showPlans(board::BoardView& board, const Document& document);
/// The axes, and hatching on the hexes that have no twin.
void showSymmetry(board::BoardView& board, const Document& document);
void showProblems(board::BoardView& board, const Document& document);
/// Who reaches each neutral property first, and on which day.
void showRaces(board::BoardView& board, const Document& document, bool shown);

} // namespace hexmarch::editor
