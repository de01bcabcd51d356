#pragma once

#include "core/base/phrase.hpp"

#include <QString>

namespace hexmarch::kit {

/// In the player's language.
QString text(const Phrase& words);

/// The name, description or message of a map, or the title or role of a unit: translated if it is
/// one of the game's own, else as it is.
QString content(const std::string& words);

/// "12,000"
QString number(qint64 value);

/// For a tooltip or any other place where Qt looks for markup: shows these characters as they
/// are, and wraps long lines.
QString plainTip(const QString& words);

/// For a button, tab or menu entry, where "&" would mark a shortcut.
QString plainCaption(QString words);

} // namespace hexmarch::kit
