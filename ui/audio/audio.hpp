#pragma once

#include <string>
#include <string_view>

/// The game's sound. Call these on the UI thread. Each returns at once, follows the volume and
/// mute settings, and is silent without a sound device. A name is that of a score in
/// resources/sound; see docs/sound.md.
namespace hexmarch::audio {

/// Starts an effect over whatever is playing.
void play(std::string_view effect);
/// One step of a unit, by `Movement::name`. A movement from a player's own rules has a plain one.
void playStep(std::string_view movement);
/// A unit's weapon, by `UnitType::look`.
void playWeapon(std::string_view look);

/// Fades from the current tune to this one, which repeats. Asking for the current one does nothing.
void playTune(std::string_view tune);
void stopTune();
/// The tune last asked for, heard or not; empty after `stopTune`.
std::string currentTune();

} // namespace hexmarch::audio
