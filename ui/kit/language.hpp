#pragma once

#include <QStringList>

namespace hexmarch::kit {

/// "en", and the code of each translation that is built in.
QStringList languages();

/// Installs the translations for the chosen language, or the system's, and follows the setting.
void applyLanguage();

/// The one in use, out of `languages`.
QString language();

} // namespace hexmarch::kit
