#pragma once

#include "core/io/json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ranges>

namespace hexmarch::io {

/// Writes JSON straight to text. A bot is sent the whole position and every legal order before
/// each of its own, and making a `Json` of them first takes several times as long.
class JsonWriter {
public:
    /// `writeMembers` calls `put`.
    template <class Write>
    void object(Write writeMembers) {
        text_.push_back('{');
        writeMembers();
        close('}');
    }

    /// `writeItem` writes one value for each item.
    template <class Range, class Write>
    void list(const Range& items, Write writeItem) {
        text_.push_back('[');
        for (const auto& item : items) {
            writeItem(item);
        }
        close(']');
    }

    /// A value must follow. The name needs no escapes.
    JsonWriter& key(std::string_view name) {
        text_.push_back('"');
        text_.append(name);
        text_.append(std::string_view("\":"));
        return *this;
    }

    template <class Value>
    void put(std::string_view name, const Value& value) {
        key(name).write(value);
    }

    void write(std::nullopt_t /*null*/) { literal("null"); }
    void write(std::same_as<bool> auto flag) { literal(flag ? "true" : "false"); }
    void write(int number) {
        const fmt::format_int digits(number);
        literal({digits.data(), digits.size()});
    }
    void write(std::string_view text) {
        if (std::ranges::all_of(
                text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
            text_.push_back('"');
            text_.append(text);
            literal("\"");
        } else {
            literal(jsonText(text));
        }
    }
    void write(hex::Hex hex) { write(std::array{hex.x, hex.y}); }
    template <class Value>
    void write(const std::optional<Value>& value) {
        value ? write(*value) : write(std::nullopt);
    }
    template <std::ranges::range Range>
        requires(!std::convertible_to<Range, std::string_view>)
    void write(const Range& items) {
        list(items, [this](const auto& item) { write(item); });
    }

    /// Once one whole value has been written.
    [[nodiscard]] std::string text() const { return {text_.data(), text_.size() - 1}; }

private:
    /// Every value ends in a comma, and closing takes the last one back.
    void literal(std::string_view json) {
        text_.append(json);
        text_.push_back(',');
    }

    void close(char bracket) {
        text_.resize(text_.size() - (text_[text_.size() - 1] == ',' ? 1 : 0));
        literal({&bracket, 1});
    }

    fmt::memory_buffer text_;
};

} // namespace hexmarch::io
