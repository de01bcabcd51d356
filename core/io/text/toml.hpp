#pragma once

#include "core/hex/hex.hpp"
#include "core/io/text/fault.hpp"

#include <optional>
#include <variant>

namespace hexmarch::io {

/// One value of a TOML file, with the line that it stands on. Asking it for what it is not throws
/// a `Fault` that gives the line and the cause, so call it inside `attempt`. Keys are `asWord`.
class Field {
public:
    /// The file's top table.
    static Field parse(std::string_view bytes);

    /// For an item of a list, the list's key.
    [[nodiscard]] const std::string& key() const { return key_; }
    /// For a text of many lines, the line of its first character.
    [[nodiscard]] int line() const { return line_ + (opensWithLineEnd_ ? 1 : 0); }
    [[noreturn]] void refuse(const Phrase& why) const { refuseAt(line_, why); }

    [[nodiscard]] int integer(int low, int high) const;
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] const std::string& text() const;
    /// The index of its text among the valid words.
    [[nodiscard]] int choice(std::span<const std::string_view> valid) const;
    /// `[x, y]`, which may lie off any map.
    [[nodiscard]] hex::Hex position() const;
    [[nodiscard]] bool isList() const { return std::holds_alternative<List>(value_); }
    [[nodiscard]] std::span<const Field> list() const;

    /// A table's values, in the order of the file.
    [[nodiscard]] std::span<const Field> entries() const;
    /// The index of its key among the valid words.
    [[nodiscard]] int keyChoice(std::span<const std::string_view> valid) const;
    /// Refuses a table with any other key.
    void allowKeys(std::initializer_list<std::string_view> keys) const;
    /// Refuses a table whose `format` is newer than `known`. Ask this before `allowKeys`.
    void requireFormat(int known) const;
    /// Null if the table has no such key.
    [[nodiscard]] const Field* find(std::string_view name) const;
    [[nodiscard]] const Field& at(std::string_view name) const;

    // The values of keys that a table may leave out.

    [[nodiscard]] std::optional<int> integerAt(std::string_view name, int low, int high) const;
    [[nodiscard]] std::optional<bool> booleanAt(std::string_view name) const;
    [[nodiscard]] std::optional<std::string> textAt(std::string_view name) const;
    [[nodiscard]] std::optional<hex::Hex> positionAt(std::string_view name) const;
    [[nodiscard]] std::span<const Field> listAt(std::string_view name) const;
    [[nodiscard]] std::span<const Field> entriesAt(std::string_view name) const;

private:
    struct Builder;
    struct List {
        std::vector<Field> items;
    };
    struct Table {
        std::vector<Field> entries;
    };

    std::string key_;
    int line_ = 1;
    bool opensWithLineEnd_ = false;
    std::variant<std::monostate, bool, std::int64_t, std::string, List, Table> value_;
};

/// As a TOML string, quotes and all.
std::string tomlString(std::string_view text);
/// Bare where TOML allows it.
std::string tomlKey(std::string_view name);

} // namespace hexmarch::io
