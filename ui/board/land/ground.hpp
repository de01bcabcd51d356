#pragma once

#include "ui/board/camera.hpp"
#include "ui/board/land/ways.hpp"

class QImage;

namespace hexmarch::board {

/// The soil, the water and the shore between them, pixel by pixel. The fields are sampled on a
/// coarse lattice and interpolated, which keeps edges crisp at a small part of the cost.
class Ground {
public:
    /// A patch's corner and size must be multiples of this many pixels from the camera's origin.
    static constexpr int alignment = 8;

    /// For the patch that a camera in device pixels sees.
    Ground(const Tiles& tiles, const Camera& camera);

    /// Into an image of the camera's size.
    void paint(QImage& image) const;

private:
    struct Node {
        /// Colours with a 16-bit lane for each channel, so that one sum blends them all.
        std::uint64_t land;
        std::uint64_t water;
        float shore;
    };
    struct Square;

    /// The lattice's nodes are 2 to this power pixels apart.
    static constexpr int latticeShift(double radius) {
        return radius < 16 ? 1 : radius < 64 ? 2 : 3;
    }

    double radius_;
    QPoint corner_;
    int shift_;
    int columns_;
    std::vector<Node> nodes_;
};

} // namespace hexmarch::board
