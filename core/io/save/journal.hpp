#pragma once

// A journal holds what happened since the save beside it was written, a line of JSON for each
// order and each undo. Its first line names that save, so that a stale journal is passed over.

#include "core/ai/match.hpp"
#include "core/io/file.hpp"

namespace hexmarch::io {

Path journalOf(const Path& save);

/// The first line of a journal that follows this save.
std::string journalHeading(std::string_view saveBytes);

/// Follows a match, and words each change to its history as journal lines.
class Chronicler {
public:
    explicit Chronicler(const ai::Match& match);

    /// What has happened since the last call.
    std::string linesFor(const ai::Match& match);

private:
    std::vector<rules::Order> orders_;
    ai::Plan plan_;
};

/// Plays the lines after the heading, up to the first that is cut short or damaged.
void playJournal(std::string_view lines, ai::Match& match);

} // namespace hexmarch::io
