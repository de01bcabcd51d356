#include "ui/board/art/sprites.hpp"

#include "core/base/random.hpp"

#include <QPainter>
#include <QtMath>

namespace hexmarch::board {
namespace {

constexpr qsizetype spriteBudget = 40 << 20;

std::uint64_t spriteKeyOf(const Art& art) {
    return mix(art.fileKey(), art.mirrored, art.finish);
}

} // namespace

void Sprites::draw(QPainter& painter, const Art& art, QPointF centre, double radius) {
    const std::uint64_t key = spriteKeyOf(art);
    Entry entry = find(key);
    if (entry.radius != radius) {
        const bool later = mode_ == Mode::Lazy && (entry.radius > 0 || patience_.hasExpired());
        entry.image = later ? standIn(key, art, radius, entry) : render(key, art, radius).image;
    }
    // Rounding halves upwards puts a sprite on the same pixel in every chunk that it touches.
    const QPoint pixel(qFloor(centre.x() + 0.5), qFloor(centre.y() + 0.5));
    painter.drawImage(pixel + entry.image.offset(), entry.image);
}

QImage Sprites::standIn(std::uint64_t key, const Art& art, double radius, const Entry& old) {
    const std::scoped_lock lock(mutex_);
    Wanted& wanted = wanted_[key];
    if (wanted.standIn.radius != radius) {
        wanted = {std::string(art.folder), std::string(art.name), art, {{}, radius}};
        if (old.radius > 0) {
            const double stretch = radius / old.radius;
            wanted.standIn.image = old.image.scaled(old.image.size() * stretch);
            wanted.standIn.image.setOffset(old.image.offset() * stretch);
        }
    }
    return wanted.standIn.image;
}

QImage Sprites::image(const Art& art, double radius) {
    const std::uint64_t key = spriteKeyOf(art);
    const Entry entry = find(key);
    return entry.radius == radius ? entry.image : render(key, art, radius).image;
}

bool Sprites::refineOne() {
    std::unique_lock lock(mutex_);
    if (wanted_.empty()) {
        return false;
    }
    const auto node = wanted_.extract(wanted_.begin());
    lock.unlock();
    Art art = node.mapped().art;
    art.folder = node.mapped().folder;
    art.name = node.mapped().name;
    render(node.key(), art, node.mapped().standIn.radius);
    return true;
}

int Sprites::wantedCount() const {
    const std::scoped_lock lock(mutex_);
    return static_cast<int>(wanted_.size());
}

void Sprites::clear() {
    const std::scoped_lock lock(mutex_);
    entries_.clear();
    wanted_.clear();
    bytes_ = 0;
}

Sprites::Entry Sprites::find(std::uint64_t key) const {
    const std::scoped_lock lock(mutex_);
    const auto found = entries_.find(key);
    return found != entries_.end() ? found->second : Entry();
}

Sprites::Entry Sprites::render(std::uint64_t key, const Art& art, double radius) {
    const Entry fresh{rasterise(art, radius), radius};
    const std::scoped_lock lock(mutex_);
    if (bytes_ > spriteBudget) {
        entries_.clear();
        bytes_ = 0;
    }
    Entry& entry = entries_[key];
    bytes_ += fresh.image.sizeInBytes() - entry.image.sizeInBytes();
    entry = fresh;
    return entry;
}

} // namespace hexmarch::board
