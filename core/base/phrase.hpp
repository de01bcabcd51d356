#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hexmarch {

/// Words for a person, kept as a pattern and its arguments so that the window can show them in
/// any language: `phrase("%1 costs %2").with(name, 7000)`.
struct Phrase {
    using Translator = std::function<std::string(const std::string&)>;

    std::string pattern;
    std::vector<Phrase> arguments;
    /// False for numbers and for text from a file or a user, which are shown as they are.
    bool translatable = false;

    /// Fills %1 to %9. A value may be a phrase, a string, an integer or anything with a `toText`.
    template <class... Values>
    [[nodiscard]] Phrase with(const Values&... values) && {
        arguments.reserve(sizeof...(values));
        (arguments.push_back(argument(values)), ...);
        return std::move(*this);
    }

    /// In English, or as `translate` renders each pattern.
    [[nodiscard]] std::string text(const Translator& translate = {}) const;
    bool operator==(const Phrase&) const = default;

private:
    template <class Value>
    static Phrase argument(const Value& value) {
        if constexpr (std::same_as<Value, Phrase>) {
            return value;
        } else if constexpr (std::integral<Value>) {
            return {std::to_string(value)};
        } else if constexpr (std::convertible_to<Value, std::string_view>) {
            return {std::string(value)};
        } else {
            return {toText(value)};
        }
    }
};

/// Translatable words. Qt's lupdate collects the string literals passed here.
inline Phrase phrase(std::string pattern) {
    return {.pattern = std::move(pattern), .translatable = true};
}

inline Phrase verbatim(std::string text) {
    return {.pattern = std::move(text)};
}

} // namespace hexmarch
