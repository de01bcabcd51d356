#pragma once

#include "core/ai/match.hpp"
#include "core/io/folders.hpp"

namespace hexmarch::io {

/// Keeps one match on disk as it is played: each order goes into a journal, and once a turn the
/// whole save is written again, all on a thread of its own. Each game has its own file, locked
/// against other running copies, and the ten latest games are kept.
class Autosave {
public:
    /// Told, on the autosave's thread, when writing starts to fail.
    using OnFailure = std::function<void(const Phrase&)>;

    explicit Autosave(const ai::Match& match, OnFailure onFailure = {},
                      const Path& folder = autosaveFolder());
    /// Waits until all is written.
    ~Autosave();

    /// Call after each change to the match: an order, an undo, a new seat. It does not wait.
    void record(const ai::Match& match);
    /// Waits until all is written, and says whether the disk now holds it.
    Result<> flush();

    /// The file to give `readSave`.
    [[nodiscard]] const Path& path() const;

private:
    class Writer;

    std::unique_ptr<Writer> writer_;
};

/// For "Continue": the latest autosave whose game is not over.
std::optional<Path> latestAutosave(const Path& folder = autosaveFolder());

} // namespace hexmarch::io
