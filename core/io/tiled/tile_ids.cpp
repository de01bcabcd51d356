#include "core/io/json/values.hpp"
#include "core/io/text/text.hpp"
#include "core/io/tiled/document.hpp"

#include <QtEndian>
#include <zlib.h>
#include <zstd.h>

namespace hexmarch::io::tiled {
namespace {

constexpr std::uint32_t idWithoutFlips = 0x0FFFFFFF;

/// Fills `out` exactly, or fails. It takes a zlib or a gzip header.
bool inflateInto(QByteArray& out, QByteArray packed) {
    constexpr int eitherHeader = 32;
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(out.data()),
                    .avail_out = static_cast<uInt>(out.size())};
    const bool whole = inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

/// Empty unless the data holds exactly `count` ids.
std::vector<std::uint32_t> base64Ids(const std::string& text, const std::string& compression,
                                     std::size_t count) {
    const QByteArray packed = QByteArray::fromBase64(QByteArray::fromStdString(text));
    const std::size_t size = count * sizeof(std::uint32_t);
    QByteArray bytes(static_cast<qsizetype>(size), '\0');
    bool whole = false;
    if (compression.empty()) {
        whole = std::cmp_equal(packed.size(), size);
        bytes = packed;
    } else if (compression == "zlib" || compression == "gzip") {
        whole = inflateInto(bytes, packed);
    } else if (compression == "zstd") {
        whole = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size;
    } else {
        refuse(unknownWord(compression, std::array<std::string_view, 3>{"zlib", "gzip", "zstd"}));
    }
    std::vector<std::uint32_t> ids(whole ? count : 0);
    for (std::size_t i = 0; i < ids.size(); ++i) {
        ids[i] = qFromLittleEndian<std::uint32_t>(bytes.constData() + (i * sizeof(std::uint32_t)));
    }
    return ids;
}

std::uint32_t checkedId(std::optional<std::int64_t> id, std::string_view text) {
    if (!id || !std::in_range<std::uint32_t>(*id)) {
        refuse(phrase("'%1' is not a tile id.").with(excerpt(trimmed(text))));
    }
    return static_cast<std::uint32_t>(*id);
}

} // namespace

std::vector<std::uint32_t> tileIdsOf(const Json& data, const Json& layer, std::size_t count) {
    std::vector<std::uint32_t> ids;
    if (data.is_array()) {
        for (const Json& id : data) {
            ids.push_back(id.is_number_integer() ? checkedId(id.get<std::int64_t>(), "-")
                                                 : checkedId({}, jsonText(id)));
        }
    } else if (textIn(layer, "encoding") == "base64") {
        ids = base64Ids(stringOf(data, "data"), textIn(layer, "compression"), count);
    } else {
        for (std::string_view rest = trimmed(stringOf(data, "data")); !rest.empty();) {
            const std::string_view text = takeUntil(rest, ',');
            ids.push_back(checkedId(io::integerIn(text), text));
        }
    }
    if (ids.size() != count) {
        refuse(phrase("The data of layer '%1' is damaged: it should hold %2 tiles.")
                   .with(excerpt(textIn(layer, "name")), count));
    }
    for (std::uint32_t& id : ids) {
        id &= idWithoutFlips;
    }
    return ids;
}

} // namespace hexmarch::io::tiled
