#include "core/io/json/values.hpp"

#include "core/io/limits.hpp"

#include <fmt/format.h>

namespace hexmarch::io {
namespace {

/// Holds the limits before the parser spends memory.
void requireModestJson(std::string_view text) {
    int level = 0;
    int values = 0;
    // A number takes far less room than a string, a list or an object.
    constexpr int numbersPerValue = 8;
    int commas = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (quoted) {
            i += c == '\\' ? 1 : 0;
            quoted = c != '"';
        } else if (c == '"') {
            quoted = true;
            ++values;
        } else if (c == ']' || c == '}') {
            --level;
        } else if (c == '[' || c == '{') {
            ++level;
            ++values;
        } else if (c == ',' && ++commas % numbersPerValue == 0) {
            ++values;
        }
        if (level > maxNesting) {
            refuseDeepNesting();
        }
        if (values > maxValues) {
            refuseTooManyValues();
        }
    }
}

} // namespace

Result<Json> parseJson(std::string_view text) {
    return attempt([&] {
        requireModestJson(text);
        try {
            return Json::parse(text);
        } catch (const Json::exception& error) {
            // Leaves out the library's own tag, and the input that it quotes at any length.
            std::string_view what = error.what();
            what = what.substr(what.find("] ") + 2, 200);
            refuse(phrase("This is not valid JSON: %1").with(what.substr(0, what.find("; last"))));
        }
    });
}

std::string jsonText(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string hashText(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

Json toJson(hex::Hex hex) {
    return Json::array_t{hex.x, hex.y};
}

Json playerJson(std::optional<rules::PlayerId> player) {
    return player ? Json(*player + 1) : Json();
}

const Json* findIn(const Json& object, const char* key) {
    const auto found = object.find(key);
    return found != object.end() && !found->is_null() ? &*found : nullptr;
}

const Json& memberOf(const Json& object, const char* key) {
    const Json* member = findIn(object, key);
    if (member == nullptr) {
        refuse(phrase("'%1' is missing.").with(key));
    }
    return *member;
}

int integerOf(const Json& json, const char* name, int low, int high) {
    // Some languages write every number as 7.0, and a double holds any int exactly.
    const double number = json.is_number() ? json.get<double>() : 0.5;
    if (number != std::trunc(number) || number < low || number > high) {
        refuse(phrase("'%1' must be a whole number from %2 to %3.").with(name, low, high));
    }
    return static_cast<int>(number);
}

bool booleanOf(const Json& json, const char* name) {
    if (!json.is_boolean()) {
        refuse(phrase("'%1' must be true or false.").with(name));
    }
    return json.get<bool>();
}

const std::string& stringOf(const Json& json, const char* name) {
    if (!json.is_string()) {
        refuse(phrase("'%1' must be text in quotes.").with(name));
    }
    return json.get_ref<const std::string&>();
}

const Json::array_t& listOf(const Json& json, const char* name) {
    if (!json.is_array()) {
        refuse(phrase("'%1' must be a list.").with(name));
    }
    return json.get_ref<const Json::array_t&>();
}

const Json::array_t& listIn(const Json& object, const char* key) {
    static const Json::array_t none;
    const Json* list = findIn(object, key);
    return list != nullptr ? listOf(*list, key) : none;
}

hex::Hex positionOf(const Json& json, const char* name) {
    if (!json.is_array() || json.size() != 2) {
        refuse(phrase("A position in '%1' must be [column, row].").with(name));
    }
    return {integerOf(json[0], name, -maxCoordinate, maxCoordinate),
            integerOf(json[1], name, -maxCoordinate, maxCoordinate)};
}

} // namespace hexmarch::io
