#pragma once

namespace hexmarch::board {

/// Hands the heap's free pages back to the system in a moment, off the UI thread. The squares of
/// land are made on many threads, each with its own part of the heap, which would otherwise stay
/// as large as it has ever been.
void returnFreeMemorySoon();

} // namespace hexmarch::board
