// The one file that includes toml++, which is slow to compile.

#include "core/io/limits.hpp"
#include "core/io/text/text.hpp"
#include "core/io/text/toml.hpp"

#include <toml++/toml.h>

#include <set>
#include <sstream>

namespace hexmarch::io {
namespace {

/// The index of the last character of the string that opens at `start`.
std::size_t endOfTomlString(std::string_view text, std::size_t start) {
    const char quote = text[start];
    const std::string triple(3, quote);
    const bool manyLines = text.substr(start).starts_with(triple);
    for (std::size_t i = start + (manyLines ? 3 : 1); i < text.size(); ++i) {
        if (text[i] == '\\' && quote == '"') {
            ++i;
        } else if (manyLines && text.substr(i).starts_with(triple)) {
            return std::min(text.find_first_not_of(quote, i), text.size()) - 1;
        } else if (!manyLines && (text[i] == quote || text[i] == '\n')) {
            return i;
        }
    }
    return text.size();
}

/// Outside strings and comments, lowers the case, so that `Fog = TRUE` reads, and holds the limits
/// before the parser spends stack and memory.
void prepareToml(std::string& text) {
    // Each open bracket's level, since the parts of a dotted key nest too.
    std::vector<int> open;
    int level = 0;
    int values = 0;
    int keys = 0;
    // Text copied from a web page has these.
    constexpr std::string_view noBreakSpace = "\u00a0";
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"' || c == '\'') {
            i = endOfTomlString(text, i);
        } else if (c == '#') {
            i = std::min(text.find('\n', i), text.size()) - 1;
        } else if (text.compare(i, noBreakSpace.size(), noBreakSpace) == 0) {
            text.replace(i, noBreakSpace.size(), noBreakSpace.size(), ' ');
        } else if (static_cast<unsigned char>(c) > '~') {
            refuseAt(1 + static_cast<int>(std::count(text.data(), &text[i], '\n')),
                     phrase("This must go inside straight quotes: %1")
                         .with(excerpt(text.substr(i, text.find('\n', i) - i))));
        } else if (c >= 'A' && c <= 'Z') {
            text[i] = static_cast<char>(c - 'A' + 'a');
        } else if (c == '[' || c == '{') {
            open.push_back(++level);
        } else if (c == '.') {
            ++level;
        } else if ((c == ']' || c == '}') && !open.empty()) {
            open.pop_back();
        } else if (c == ',' || c == '\n') {
            level = open.empty() ? 0 : open.back();
        }
        if (level > maxNesting) {
            refuseDeepNesting();
        }
        if ((c == ',' || c == '[') && ++values > maxValues) {
            refuseTooManyValues();
        }
        if ((c == '=' || c == '.' || (c == '[' && open.size() == 1)) && ++keys > maxTomlKeys) {
            refuse(phrase("It has more than the limit of %1 keys.").with(maxTomlKeys));
        }
    }
}

} // namespace

struct Field::Builder {
    static Field build(const toml::node& node, const std::string& key) {
        Field field;
        field.key_ = key;
        field.line_ = std::max(1, static_cast<int>(node.source().begin.line));
        if (const auto* flag = node.as_boolean()) {
            field.value_ = flag->get();
        } else if (const auto* number = node.as_integer()) {
            field.value_ = number->get();
        } else if (const auto* string = node.as_string()) {
            // A line end straight after the opening quotes is no part of the text.
            const auto lineEnds = std::ranges::count(string->get(), '\n');
            field.opensWithLineEnd_ = node.source().end.line > field.line_ + lineEnds;
            field.value_ = string->get();
        } else if (const auto* array = node.as_array()) {
            List list;
            list.items.reserve(array->size());
            for (const toml::node& item : *array) {
                list.items.push_back(build(item, key));
            }
            field.value_ = std::move(list);
        } else if (const auto* table = node.as_table()) {
            field.value_ = inFileOrder(*table);
        }
        return field;
    }

    static Table inFileOrder(const toml::table& table) {
        std::vector<std::pair<const toml::key*, const toml::node*>> pairs;
        for (const auto& [key, node] : table) {
            pairs.emplace_back(&key, &node);
        }
        std::ranges::stable_sort(pairs, [](const auto& a, const auto& b) {
            return a.first->source().begin < b.first->source().begin;
        });
        Table result;
        std::set<std::string> seen;
        for (const auto& [key, node] : pairs) {
            const Field& entry = result.entries.emplace_back(build(*node, asWord(key->str())));
            if (!seen.insert(entry.key_).second) {
                entry.refuse(phrase("'%1' is given twice.").with(excerpt(entry.key_)));
            }
        }
        return result;
    }
};

Field Field::parse(std::string_view bytes) {
    std::string text = orRefuse(decodeText(bytes));
    prepareToml(text);
    try {
        return Builder::build(toml::parse(text), {});
    } catch (const toml::parse_error& error) {
        refuseAt(static_cast<int>(error.source().begin.line),
                 phrase("This is not valid TOML. %1").with(error.description()));
    }
}

std::string tomlString(std::string_view text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value<std::string>(text),
                                toml::format_flags::allow_unicode_strings);
    return std::move(out).str();
}

} // namespace hexmarch::io
