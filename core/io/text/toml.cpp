#include "core/io/text/toml.hpp"

#include "core/io/limits.hpp"
#include "core/io/text/text.hpp"

#include <limits>

namespace hexmarch::io {

int Field::integer(int low, int high) const {
    const auto* number = std::get_if<std::int64_t>(&value_);
    if (number == nullptr || *number < low || *number > high) {
        refuse(phrase("'%1' must be a whole number from %2 to %3.").with(excerpt(key_), low, high));
    }
    return static_cast<int>(*number);
}

bool Field::boolean() const {
    if (!std::holds_alternative<bool>(value_)) {
        refuse(phrase("'%1' must be true or false.").with(excerpt(key_)));
    }
    return std::get<bool>(value_);
}

const std::string& Field::text() const {
    if (!std::holds_alternative<std::string>(value_)) {
        refuse(phrase("'%1' must be text in quotes.").with(excerpt(key_)));
    }
    return std::get<std::string>(value_);
}

namespace {

int indexAmong(const Field& field, const std::string& word,
               std::span<const std::string_view> valid) {
    const auto found = std::ranges::find(valid, word);
    if (found == valid.end()) {
        field.refuse(unknownWord(word, valid));
    }
    return static_cast<int>(found - valid.begin());
}

} // namespace

int Field::choice(std::span<const std::string_view> valid) const {
    return indexAmong(*this, asWord(text()), valid);
}

int Field::keyChoice(std::span<const std::string_view> valid) const {
    return indexAmong(*this, key_, valid);
}

hex::Hex Field::position() const {
    if (!isList() || list().size() != 2) {
        refuse(phrase("A position in '%1' must be [column, row].").with(excerpt(key_)));
    }
    return {list()[0].integer(-maxCoordinate, maxCoordinate),
            list()[1].integer(-maxCoordinate, maxCoordinate)};
}

std::span<const Field> Field::list() const {
    if (!isList()) {
        refuse(phrase("'%1' must be a list, as in [...] or [[%1]].").with(excerpt(key_)));
    }
    return std::get<List>(value_).items;
}

std::span<const Field> Field::entries() const {
    if (!std::holds_alternative<Table>(value_)) {
        refuse(phrase("'%1' must be a table, as in { ... } or [%1].").with(excerpt(key_)));
    }
    return std::get<Table>(value_).entries;
}

void Field::allowKeys(std::initializer_list<std::string_view> keys) const {
    for (const Field& entry : entries()) {
        indexAmong(entry, entry.key_, keys);
    }
}

void Field::requireFormat(int known) const {
    requireKnownFormat(integerAt("format", 1, std::numeric_limits<int>::max()).value_or(1), known);
}

const Field* Field::find(std::string_view name) const {
    const auto found = std::ranges::find(entries(), name, &Field::key_);
    return found != entries().end() ? &*found : nullptr;
}

const Field& Field::at(std::string_view name) const {
    const Field* field = find(name);
    if (field == nullptr) {
        refuse(phrase("'%1' is missing.").with(name));
    }
    return *field;
}

std::optional<int> Field::integerAt(std::string_view name, int low, int high) const {
    const Field* field = find(name);
    return field != nullptr ? std::optional(field->integer(low, high)) : std::nullopt;
}

std::optional<bool> Field::booleanAt(std::string_view name) const {
    const Field* field = find(name);
    return field != nullptr ? std::optional(field->boolean()) : std::nullopt;
}

std::optional<std::string> Field::textAt(std::string_view name) const {
    const Field* field = find(name);
    return field != nullptr ? std::optional(field->text()) : std::nullopt;
}

std::optional<hex::Hex> Field::positionAt(std::string_view name) const {
    const Field* field = find(name);
    return field != nullptr ? std::optional(field->position()) : std::nullopt;
}

std::span<const Field> Field::listAt(std::string_view name) const {
    const Field* field = find(name);
    return field != nullptr ? field->list() : std::span<const Field>();
}

std::span<const Field> Field::entriesAt(std::string_view name) const {
    const Field* field = find(name);
    return field != nullptr ? field->entries() : std::span<const Field>();
}

std::string tomlKey(std::string_view name) {
    const bool bare = !name.empty() && std::ranges::all_of(name, [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_';
    });
    return bare ? std::string(name) : tomlString(name);
}

} // namespace hexmarch::io
