#pragma once

#include "core/io/campaign/progress.hpp"
#include "ui/board/layer.hpp"
#include "ui/board/scene.hpp"

// The campaign map: its land on the game's own board, with the missions marked on it.
namespace hexmarch::shell {

/// Where a mission stands on a property, that flies the colour of whoever holds it in the story.
board::Scene sceneOfCampaign(const io::Campaign& campaign, const io::Progress& progress);

/// The dotted way from mission to mission, and each one's number and medal.
board::Layer trailLayer(const io::Campaign& campaign, const io::Progress& progress, int chosen);

} // namespace hexmarch::shell
