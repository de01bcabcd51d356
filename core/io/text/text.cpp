#include "core/io/text/text.hpp"

#include "core/io/text/fault.hpp"
#include "core/rules/terrain.hpp"

#include <QStringDecoder>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numeric>

namespace hexmarch::io {
namespace {

constexpr std::size_t longestExcerpt = 60;

/// Insertions, deletions, replacements and swaps of neighbours.
int editsBetween(std::string_view a, std::string_view b) {
    std::vector<int> before(b.size() + 1);
    std::vector<int> last(b.size() + 1);
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        before.swap(last);
        last.swap(row);
        row[0] = static_cast<int>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min(
                {last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] != b[j - 1] ? 1 : 0)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], before[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

Result<std::string> decodeText(std::string_view bytes) {
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    const std::string decoded = QString(decode(bytes)).toStdString();
    std::string text;
    text.reserve(decoded.size());
    for (char last = 0; const char c : decoded) {
        if (c != '\n' || last != '\r') {
            text += c == '\r' ? '\n' : c;
        }
        last = c;
    }
    if (decode.hasError()) {
        const auto line = std::ranges::count(text.substr(0, text.find("\ufffd")), '\n') + 1;
        return failure(atLine(static_cast<int>(line),
                              phrase("This is not UTF-8 text. Save the file as UTF-8.")));
    }
    return text;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blank = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
    return text.substr(0, text.find_last_not_of(blank) + 1);
}

std::string_view takeUntil(std::string_view& rest, char separator) {
    const std::string_view taken = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(taken.size() + 1, rest.size()));
    return taken;
}

std::optional<std::int64_t> integerIn(std::string_view text) {
    text = trimmed(text);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

std::string asWord(std::string_view text) {
    return QString::fromUtf8(text)
        .simplified()
        .toLower()
        .replace(' ', '_')
        .replace('-', '_')
        .toStdString();
}

std::string excerpt(std::string_view text) {
    const QString letters = QString::fromUtf8(text.substr(0, 4 * (longestExcerpt + 1)));
    return std::cmp_greater(letters.size(), longestExcerpt)
               ? letters.left(longestExcerpt).toStdString() + "…"
               : letters.toStdString();
}

std::string listed(std::span<const std::string> items) {
    constexpr std::size_t most = 100;
    return fmt::format("{}{}", fmt::join(items.first(std::min(items.size(), most)), ", "),
                       items.size() > most ? ", …" : "");
}

std::string_view nearestSpelling(std::string_view word, std::span<const std::string_view> valid) {
    word = word.substr(0, longestExcerpt);
    return std::ranges::min(valid, {}, [&](std::string_view other) {
        // Someone who types "heli" has part of the name right.
        const bool part = other.find(word) != std::string_view::npos;
        return part ? 1 : editsBetween(word, other);
    });
}

Phrase unknownWord(std::string_view word, std::span<const std::string_view> valid) {
    if (valid.empty()) {
        return phrase("'%1' is unknown.").with(excerpt(word));
    }
    return phrase("'%1' is unknown. Did you mean '%2'?")
        .with(excerpt(word), nearestSpelling(word, valid));
}

std::span<const std::string_view> terrainNames() {
    static const auto names = [] {
        std::array<std::string_view, rules::terrainCount> all;
        std::ranges::transform(rules::allTerrains, all.begin(),
                               [](rules::Terrain terrain) { return rules::nameOf(terrain); });
        return all;
    }();
    return names;
}

} // namespace hexmarch::io
