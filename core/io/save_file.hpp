#pragma once

#include "core/ai/match.hpp"
#include "core/io/map_file.hpp"

namespace hexmarch::io {

/// The bytes of a `.hexsave`. Equal matches give equal bytes.
Result<std::string> saveBytes(const ai::Match& match);
/// Atomic. A match is cheap to copy, so a long game can be saved on another thread.
Result<> writeSave(const Path& path, const ai::Match& match);

/// Plays the save's orders again, and refuses it if any event or the last position differs.
/// Seats come back as text: whether to start an `exec:` program is for the user to say.
Result<ai::Match> parseSave(std::string_view bytes);
/// `parseSave`, and then the orders in the journal beside an autosave.
Result<ai::Match> readSave(const Path& path);

/// What a save's manifest says of it.
struct SaveSummary {
    std::string mapName;
    int day = 1;
    std::vector<std::string> seats;
    bool over = false;
};

/// For lists of saves: quick, since it plays nothing.
Result<SaveSummary> peekSave(const Path& path);

/// The map that a save was played on.
Result<rules::Map> mapOfSave(std::string_view bytes);

/// A save as it stands; or any map at its opening under `rules`, with a person in every seat.
/// A flawed map is refused with the line. One that lacks opponents opens, to be looked at: ask
/// `rules::lackOfOpponents` before playing it.
Result<ai::Match> openMatch(const Path& path, const rules::Ruleset& rules,
                            const TileTable& tiles = {});

} // namespace hexmarch::io
