#pragma once

namespace hexmarch::kit {

/// Has every `QSettings` kept as JSON; it runs by itself as the application starts. Qt's own INI
/// writer misses a failure of its last flush, and so on a nearly full disk puts an empty file in
/// place of the settings.
void adoptSettingsFormat();

} // namespace hexmarch::kit
