#include "core/io/tiled/document.hpp"

#include "core/io/json/values.hpp"
#include "core/io/limits.hpp"
#include "core/io/text/text.hpp"

#include <QXmlStreamReader>

namespace hexmarch::io::tiled {
namespace {

void requireFewAttributes(std::string_view xml) {
    int attributes = 0;
    char last = 0;
    for (const char c : xml) {
        if (c == '<') {
            attributes = 0;
        } else if (last == '=' && (c == '"' || c == '\'') && ++attributes > maxXmlAttributes) {
            refuse(phrase("An element has more than the limit of %1 attributes.")
                       .with(maxXmlAttributes));
        }
        last = c > ' ' ? c : last;
    }
}

class XmlToJson {
public:
    explicit XmlToJson(const std::string& text) : xml_(QString::fromStdString(text)) {}

    Json document() {
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::StartElement) {
            if (!xml_.entityDeclarations().empty()) {
                refuse(phrase("It declares XML entities, which Tiled never does."));
            }
        }
        Json root = xml_.hasError() ? Json() : element(1);
        if (xml_.hasError()) {
            refuseAt(static_cast<int>(xml_.lineNumber()),
                     phrase("This is not valid XML. %1").with(xml_.errorString().toStdString()));
        }
        return root;
    }

private:
    /// An element's attributes and children, with its text, if any, as "data".
    Json element(int level) {
        if (level > maxNesting) {
            refuseDeepNesting();
        }
        Json json = attributes();
        const bool holdsIds = xml_.name() == u"data" || xml_.name() == u"chunk";
        std::string text;
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (xml_.isCharacters()) {
                text += xml_.text().toString().toStdString();
            } else if (xml_.isStartElement()) {
                const std::string name = xml_.name().toString().toStdString();
                if (holdsIds && name == "tile") {
                    const std::string id = xml_.attributes().value("gid").toString().toStdString();
                    text += id.empty() ? "0," : id + ',';
                    xml_.readElementText();
                } else {
                    adopt(json, name, element(level + 1));
                }
            }
        }
        if (!trimmed(text).empty()) {
            json["data"] = std::move(text);
        }
        return json;
    }

    Json attributes() {
        constexpr std::array<std::string_view, 5> texts{"name", "type", "class", "source", "value"};
        Json json = Json::object();
        values_ += 1 + xml_.attributes().size();
        if (values_ > maxValues) {
            refuseTooManyValues();
        }
        for (const QXmlStreamAttribute& attribute : xml_.attributes()) {
            const std::string name = attribute.name().toString().toStdString();
            const std::string text = attribute.value().toString().toStdString();
            bool numeric = false;
            const double number = attribute.value().toDouble(&numeric);
            if (!numeric || std::ranges::count(texts, name) > 0) {
                json[name] = text;
            } else if (const std::optional<std::int64_t> whole = io::integerIn(text)) {
                json[name] = *whole;
            } else {
                json[name] = number;
            }
        }
        return json;
    }

    /// Puts a child element where the JSON form has it.
    static void adopt(Json& parent, const std::string& name, Json child) {
        static const std::map<std::string, const char*> lists{
            {"layer", "layers"},     {"objectgroup", "layers"}, {"group", "layers"},
            {"tileset", "tilesets"}, {"tile", "tiles"},         {"object", "objects"},
            {"chunk", "chunks"},     {"property", "properties"}};
        if (name == "data" || name == "properties") {
            if (name == "data") {
                parent["encoding"] = "csv";
            }
            for (auto& [key, value] : child.get_ref<Json::object_t&>()) {
                parent[key] = std::move(value);
            }
        } else if (name == "image") {
            parent["image"] = textIn(child, "source");
            parent["imagewidth"] = std::move(child["width"]);
        } else if (const auto list = lists.find(name); list != lists.end()) {
            if (list->second == std::string_view("layers")) {
                child["type"] = name == "layer" ? "tilelayer" : name;
            } else if (name == "property" && child.contains("data")) {
                child["value"] = std::move(child["data"]);
            }
            Json& items = parent[list->second];
            if (!items.is_array()) {
                items = Json::array();
            }
            items.push_back(std::move(child));
        }
    }

    QXmlStreamReader xml_;
    std::int64_t values_ = 0;
};

} // namespace

Json parseDocument(std::string_view bytes) {
    const std::string text = orRefuse(decodeText(bytes));
    if (trimmed(text).starts_with('{') || trimmed(text).starts_with('[')) {
        return orRefuse(parseJson(text));
    }
    requireFewAttributes(text);
    return XmlToJson(text).document();
}

std::string textIn(const Json& object, const char* key) {
    const Json* text = findIn(object, key);
    return text != nullptr ? stringOf(*text, key) : "";
}

int integerIn(const Json& object, const char* key, int low, int high) {
    const Json* number = findIn(object, key);
    return integerOf(number != nullptr ? *number : Json(0), key, low, high);
}

std::string classOf(const Json& object) {
    const std::string type = textIn(object, "type");
    return asWord(type.empty() ? textIn(object, "class") : type);
}

Properties propertiesOf(const Json& object) {
    Properties properties;
    const auto add = [&](const std::string& name, const Json& value) {
        properties[asWord(name)] = value.is_string() ? value.get<std::string>() : jsonText(value);
    };
    // Before Tiled 1.2 they were an object, not a list.
    if (const Json* old = findIn(object, "properties"); old != nullptr && old->is_object()) {
        for (const auto& [name, value] : old->items()) {
            add(name, value);
        }
        return properties;
    }
    for (const Json& property : listIn(object, "properties")) {
        const Json* value = findIn(property, "value");
        add(textIn(property, "name"), value != nullptr ? *value : Json(""));
    }
    return properties;
}

void forEachLayer(const Json& parent, std::string_view type,
                  const std::function<void(const Json&)>& visit) {
    for (const Json& layer : listIn(parent, "layers")) {
        if (textIn(layer, "type") == type) {
            visit(layer);
        }
        forEachLayer(layer, type, visit);
    }
}

} // namespace hexmarch::io::tiled
