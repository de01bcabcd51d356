#pragma once

#include "core/io/file.hpp"

#include <QObject>

#include <optional>

class QTimer;
class QWidget;

namespace hexmarch::arcade {

/// A file in the arcade's part of the player's folder.
io::Path arcadeFile(const std::string& name);

/// A file that a mode resumes from. Changes are gathered for a moment, so that the disk never
/// slows the keys, and the last is written when the screen goes. Each write is atomic; of two
/// copies of the game, the one played last is resumed.
class Keepsake : public QObject {
    Q_OBJECT

public:
    /// Of the files that this version writes.
    static constexpr int format = 1;

    /// Problems are shown over `screen`, of which this must be a member.
    Keepsake(const std::string& name, QWidget* screen);
    ~Keepsake() override;

    /// Nothing if there is no file, or if `parse` refuses it. A damaged file is set aside. One from
    /// a newer version is left alone, and nothing is kept in its place.
    template <class Value>
    std::optional<Value> load(Result<Value> (*parse)(std::string_view)) {
        std::error_code unknown;
        if (!std::filesystem::exists(path_, unknown)) {
            return std::nullopt;
        }
        ours_ = io::readFile(path_);
        Result<Value> value = ours_.and_then(parse);
        if (!value) {
            reportUnreadable(value.error());
            return std::nullopt;
        }
        return std::move(*value);
    }

    void keep(std::string text);
    /// There is nothing to resume any more. What another copy has written since is left alone.
    void discard();
    /// Writes what is waiting, and if that fails asks the player.
    bool mayLeave();

private:
    Result<> flush();
    void reportUnreadable(const Phrase& why);

    io::Path path_;
    QWidget* screen_;
    QTimer* timer_;
    std::optional<std::string> pending_;
    /// As last read or written.
    Result<std::string> ours_;
    bool failing_ = false;
    bool leftAlone_ = false;
};

} // namespace hexmarch::arcade
