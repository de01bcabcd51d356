#include "core/io/zip.hpp"

#include "core/io/text/fault.hpp"
#include "core/io/text/text.hpp"

#include <QBuffer>
#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

#include <algorithm>

namespace hexmarch::io {
namespace {

void requireZipLimits(std::int64_t entries, std::uint64_t unpacked) {
    if (entries > maxZipEntries) {
        refuse(phrase("It has more than the limit of %1 entries.").with(maxZipEntries));
    }
    if (unpacked > maxUnpackedBytes) {
        refuse(phrase("It unpacks to more than the limit of %1 MiB.")
                   .with(maxUnpackedBytes / mebibyte));
    }
}

[[noreturn]] void refuseBrokenZip() {
    refuse(phrase("It is damaged, cut short, or not a zip file."));
}

} // namespace

std::string zipOf(std::span<const PackedFile> files) {
    std::uint64_t unpacked = 0;
    for (const PackedFile& file : files) {
        unpacked += file.bytes.size();
    }
    requireZipLimits(std::ssize(files), unpacked);

    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.setUtf8Enabled(true);
    bool sound = zip.open(QuaZip::mdCreate);
    for (const auto& [name, bytes] : files) {
        QuaZipNewInfo info(QString::fromStdString(name));
        info.dateTime = QDateTime({2000, 1, 1}, {12, 0}, Qt::UTC);
        info.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup |
                            QFile::ReadOther);
        QuaZipFile entry(&zip);
        sound = sound &&
                entry.open(QIODevice::WriteOnly, info, nullptr, 0, Z_DEFLATED, Z_BEST_SPEED) &&
                entry.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes);
        entry.close();
        sound = sound && entry.getZipError() == ZIP_OK;
    }
    zip.close();
    if (!sound || zip.getZipError() != ZIP_OK) {
        refuse(phrase("The zip file could not be made."));
    }
    return buffer.data().toStdString();
}

struct ZipReader::Archive {
    /// A damaged zip points past its end, which a plain buffer would complain of on the terminal.
    struct QuietBuffer : QBuffer {
        bool seek(qint64 to) override { return to >= 0 && to <= size() && QBuffer::seek(to); }
    };

    QuietBuffer buffer;
    QuaZip zip{&buffer};
};

ZipReader::ZipReader(std::string_view bytes) : archive_(std::make_unique<Archive>()) {
    archive_->buffer.setData(
        QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
    QuaZip& zip = archive_->zip;
    if (!bytes.starts_with("PK") || !zip.open(QuaZip::mdUnzip)) {
        refuseBrokenZip();
    }
    std::uint64_t unpacked = 0;
    for (bool more = zip.goToFirstFile(); more; more = zip.goToNextFile()) {
        QuaZipFileInfo64 info;
        if (!zip.getCurrentFileInfo(&info)) {
            refuseBrokenZip();
        }
        names_.push_back(info.name.toStdString());
        unpacked += std::min<std::uint64_t>(info.uncompressedSize, maxUnpackedBytes + 1);
        requireZipLimits(std::ssize(names_), unpacked);
    }
    if (zip.getZipError() != UNZ_OK) {
        refuseBrokenZip();
    }
}

ZipReader::~ZipReader() = default;

std::string ZipReader::read(const std::string& name, std::int64_t limit) {
    QuaZip& zip = archive_->zip;
    QuaZipFileInfo64 info;
    if (!zip.setCurrentFile(QString::fromStdString(name), QuaZip::csSensitive) ||
        !zip.getCurrentFileInfo(&info)) {
        refuse(phrase("'%1' is missing.").with(excerpt(name)));
    }
    if (std::cmp_greater(info.uncompressedSize, limit)) {
        refuse(phrase("'%1' is larger than the limit of %2 MiB.")
                   .with(excerpt(name), limit / mebibyte));
    }
    QuaZipFile entry(&zip);
    if (info.isEncrypted() || !entry.open(QIODevice::ReadOnly)) {
        refuseBrokenZip();
    }
    // The declared size may be a lie, so it bounds the reading and reserves nothing.
    std::string bytes;
    while (bytes.size() <= info.uncompressedSize) {
        const QByteArray chunk = entry.read(mebibyte / 4);
        if (chunk.isEmpty()) {
            break;
        }
        bytes.append(chunk.constData(), chunk.size());
    }
    // A wrong checksum shows only on closing.
    entry.close();
    if (entry.getZipError() != UNZ_OK || bytes.size() != info.uncompressedSize) {
        refuseBrokenZip();
    }
    return bytes;
}

} // namespace hexmarch::io
