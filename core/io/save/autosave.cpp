#include "core/io/autosave.hpp"

#include "core/base/random.hpp"
#include "core/io/file_lock.hpp"
#include "core/io/json.hpp"
#include "core/io/save/journal.hpp"
#include "core/io/save_file.hpp"

#include <QDateTime>
#include <QDir>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace hexmarch::io {
namespace {

constexpr std::size_t keptAutosaves = 10;

/// The latest first.
std::vector<Path> autosavesIn(const Path& folder) {
    std::vector<std::pair<QDateTime, Path>> dated;
    for (const QFileInfo& save : QDir(folder).entryInfoList({"auto-*.hexsave"}, QDir::Files)) {
        const Path path = toPath(save.filePath());
        dated.emplace_back(std::max(save.lastModified(), QFileInfo(journalOf(path)).lastModified()),
                           path);
    }
    std::ranges::sort(dated, std::greater());
    std::vector<Path> paths;
    std::ranges::transform(dated, std::back_inserter(paths), [](auto& one) { return one.second; });
    return paths;
}

/// Null for a save that a running game holds, or that this version cannot read: a newer one may.
std::unique_ptr<FileLock> claimAutosave(const Path& save) {
    std::unique_ptr<FileLock> lock = FileLock::take(save);
    return lock && (!QFileInfo(save).exists() || peekSave(save)) ? std::move(lock) : nullptr;
}

void pruneAutosaves(const Path& folder) {
    const std::vector<Path> saves = autosavesIn(folder);
    for (std::size_t i = keptAutosaves; i < saves.size(); ++i) {
        if (const auto lock = claimAutosave(saves[i])) {
            QFile::remove(journalOf(saves[i]));
            QFile::remove(saves[i]);
        }
    }
}

/// When any of this changes the whole save is written. A journal holds only orders.
auto landmarkOf(const ai::Match& match) {
    const rules::State& state = match.state();
    return std::tuple(state.day(), state.toMove(), state.outcome(), match.seats(), match.seed(),
                      match.revealed(), match.destinations());
}

} // namespace

class Autosave::Writer {
public:
    Writer(const ai::Match& match, OnFailure onFailure, const Path& folder)
        : onFailure_(std::move(onFailure)), chronicler_(match), landmark_(landmarkOf(match)),
          pending_{.whole = match} {
        // A game that is continued goes on in its own file.
        const std::uint64_t game = mix(match.game().field().fingerprint(), match.seed());
        for (int copy = 1; !lock_; ++copy) {
            path_ = folder / ("auto-" + hashText(game) + "-" + std::to_string(copy) + ".hexsave");
            lock_ = claimAutosave(path_);
        }
        thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
    }

    void record(const ai::Match& match) {
        const std::string lines = chronicler_.linesFor(match);
        std::optional<ai::Match> whole;
        if (auto now = landmarkOf(match); now != landmark_ || behind_) {
            landmark_ = std::move(now);
            whole = match;
        }
        const std::scoped_lock guard(mutex_);
        pending_.after += lines;
        if (whole) {
            pending_.before += std::exchange(pending_.after, {});
            pending_.whole.swap(whole);
        }
        changed_.notify_all();
    }

    Result<> flush() {
        std::unique_lock guard(mutex_);
        changed_.wait(guard, [&] { return !busy_ && pending_.empty(); });
        return status_;
    }

    [[nodiscard]] const Path& path() const { return path_; }

private:
    /// Journal lines, the latest match that is to be written whole, and the lines since.
    struct Work {
        std::string before;
        std::optional<ai::Match> whole;
        std::string after;
        [[nodiscard]] bool empty() const { return !whole && after.empty(); }
    };

    void work(const std::stop_token& stop) {
        std::unique_lock guard(mutex_);
        while (changed_.wait(guard, stop, [&] { return !pending_.empty(); })) {
            const Work next = std::exchange(pending_, {});
            busy_ = true;
            guard.unlock();
            const Result<> written = write(next);
            behind_ = !written;
            if (!written && status_ && onFailure_) {
                onFailure_(written.error());
            }
            guard.lock();
            status_ = written;
            busy_ = false;
            changed_.notify_all();
        }
    }

    Result<> write(const Work& next) {
        Result<> saved;
        if (next.whole) {
            // The old journal is kept up until the new save is safe.
            append(next.before);
            saved = rewrite(*next.whole);
        }
        const bool journalled = append(next.after);
        return saved && !journalled ? failure(cannotWrite(journalOf(path_), journalError_)) : saved;
    }

    Result<> rewrite(const ai::Match& match) {
        const Result<std::string> bytes = saveBytes(match);
        Result<> saved =
            bytes ? writeFile(path_, *bytes) : failure(cannotWrite(path_, bytes.error()));
        if (!saved) {
            journalError_ = saved.error();
            return saved;
        }
        journal_ = std::make_unique<QFile>(journalOf(path_));
        if (journal_->open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
            append(journalHeading(*bytes));
        } else {
            abandonJournal();
        }
        pruneAutosaves(path_.parent_path());
        return {};
    }

    /// Nothing follows a failed line until the journal starts afresh.
    bool append(const std::string& lines) {
        if (journal_ && journal_->write(lines.data(), std::ssize(lines)) != std::ssize(lines)) {
            abandonJournal();
        }
        return journal_ != nullptr;
    }

    void abandonJournal() {
        journalError_ = verbatim(journal_->errorString().toStdString());
        journal_.reset();
    }

    OnFailure onFailure_;
    Path path_;
    std::unique_ptr<FileLock> lock_;

    // The caller's thread.
    Chronicler chronicler_;
    decltype(landmarkOf(std::declval<ai::Match>())) landmark_;

    // Shared.
    std::mutex mutex_;
    std::condition_variable_any changed_;
    Work pending_;
    bool busy_ = false;
    Result<> status_;
    /// The disk lacks something, so the next change writes the whole save.
    std::atomic<bool> behind_ = false;

    // The writer's thread.
    std::unique_ptr<QFile> journal_;
    Phrase journalError_;

    /// Last, so that it has ended before the rest is destroyed.
    std::jthread thread_;
};

Autosave::Autosave(const ai::Match& match, OnFailure onFailure, const Path& folder)
    : writer_(std::make_unique<Writer>(match, std::move(onFailure), folder)) {}

Autosave::~Autosave() = default;

void Autosave::record(const ai::Match& match) {
    writer_->record(match);
}

Result<> Autosave::flush() {
    return writer_->flush();
}

const Path& Autosave::path() const {
    return writer_->path();
}

std::optional<Path> latestAutosave(const Path& folder) {
    for (const Path& save : autosavesIn(folder)) {
        if (const Result<SaveSummary> summary = peekSave(save); summary && !summary->over) {
            return save;
        }
    }
    return std::nullopt;
}

} // namespace hexmarch::io
