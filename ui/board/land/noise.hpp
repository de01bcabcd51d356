#pragma once

namespace hexmarch::board {

/// Smooth random fields over the map, each roughly from -1 to 1. They keep the land off the grid.
struct Noise {
    /// How far a coast or a border strays.
    float strayX = 0;
    float strayY = 0;
    /// Broad patches of lush and dry ground, or of deep and shallow water.
    float patch = 0;
    /// Small swells, as lit from the top left.
    float relief = 0;
    /// The height of rolling ground, which is smoother than the rest.
    float roll = 0;
};

/// At a place measured in radii.
Noise noiseAt(float x, float y);

} // namespace hexmarch::board
