#pragma once

#include "ui/board/art/drawing.hpp"

#include <QDeadlineTimer>
#include <QImage>

#include <mutex>
#include <string>
#include <unordered_map>

namespace hexmarch::board {

/// Art rendered once at the exact size of the hexes, for painters that work in device pixels.
/// Any number of threads may use it at once.
class Sprites {
public:
    /// Lazy sprites are stretched from their old size, or left out if they have none and patience
    /// has run out, until `refineOne` gets to them.
    enum class Mode : std::uint8_t { Exact, Lazy };

    explicit Sprites(Mode mode = Mode::Exact) : mode_(mode) {}

    void setPatience(QDeadlineTimer patience) { patience_ = patience; }
    void draw(QPainter& painter, const Art& art, QPointF centre, double radius);
    /// Always exact.
    QImage image(const Art& art, double radius);
    /// Renders one sprite that was stretched or left out. False if there is none.
    bool refineOne();
    [[nodiscard]] int wantedCount() const;
    void clear();

private:
    struct Entry {
        QImage image;
        double radius = 0;
    };
    struct Wanted {
        std::string folder;
        std::string name;
        Art art;
        Entry standIn;
    };

    /// Its radius is 0 if there is none.
    [[nodiscard]] Entry find(std::uint64_t key) const;
    /// Notes that the sprite is wanted, and gives what there is of it at this size.
    QImage standIn(std::uint64_t key, const Art& art, double radius, const Entry& old);
    Entry render(std::uint64_t key, const Art& art, double radius);

    Mode mode_;
    QDeadlineTimer patience_{QDeadlineTimer::Forever};
    mutable std::mutex mutex_;
    std::unordered_map<std::uint64_t, Entry> entries_;
    std::unordered_map<std::uint64_t, Wanted> wanted_;
    qsizetype bytes_ = 0;
};

} // namespace hexmarch::board
