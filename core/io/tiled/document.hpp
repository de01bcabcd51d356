#pragma once

// Tiled has an XML and a JSON form of one model. XML is turned into the JSON form, so that the
// rest is written once. All of this throws a `Fault`.

#include "core/io/json.hpp"

#include <functional>
#include <map>

namespace hexmarch::io::tiled {

/// A map or a tileset in either form. Layer data that XML gives as CSV or as elements comes back as
/// text with the encoding "csv".
Json parseDocument(std::string_view bytes);

/// Empty if the object has no such key.
std::string textIn(const Json& object, const char* key);
int integerIn(const Json& object, const char* key, int low, int high);
/// A tile's or an object's `type`, which Tiled 1.9 calls `class`.
std::string classOf(const Json& object);

/// Custom properties as text, by their names as words.
using Properties = std::map<std::string, std::string>;
Properties propertiesOf(const Json& object);

/// Visits the layers of one type from the bottom up, groups opened.
void forEachLayer(const Json& parent, std::string_view type,
                  const std::function<void(const Json&)>& visit);

/// The tile ids of a layer or of one of its chunks, row by row, without their flip flags.
std::vector<std::uint32_t> tileIdsOf(const Json& data, const Json& layer, std::size_t count);

} // namespace hexmarch::io::tiled
