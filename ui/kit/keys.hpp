#pragma once

#include "core/base/phrase.hpp"

#include <QKeySequence>
#include <QList>

#include <optional>

class QAction;
class QKeyEvent;
class QWidget;

namespace hexmarch::kit {

/// A command whose keys the player can change. Define each once, at namespace scope, and it is
/// listed in the settings and in the help:
///
///     const kit::Binding undoKey{"battle/undo", phrase("Battle"), phrase("Undo"), "Ctrl+Z; U"};
///
/// The part of the id before the slash is its scope. Keys clash within a scope, and with "app".
class Binding {
public:
    /// `defaults` is in `QKeySequence`'s portable text, with "; " between alternatives.
    Binding(const char* id, Phrase group, Phrase title, const char* defaults);
    ~Binding();
    Binding(const Binding&) = delete;
    Binding& operator=(const Binding&) = delete;

    /// Each group's together, in the order of their definition.
    static std::vector<const Binding*> all();

    [[nodiscard]] QString id() const { return id_; }
    [[nodiscard]] QString scope() const;
    [[nodiscard]] QString group() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QList<QKeySequence> keys() const;
    [[nodiscard]] QList<QKeySequence> defaults() const;
    /// The first key as a player reads it; empty if there is none.
    [[nodiscard]] QString keyText() const;
    /// For widgets that read presses and releases themselves.
    [[nodiscard]] bool matches(const QKeyEvent& event) const;
    void rebind(const QList<QKeySequence>& keys) const;

    /// A new action, added to `owner`, whose keys and language follow the settings. They work while
    /// `owner` is visible. It has the title, the named icon, a tooltip with the key, and the id as
    /// its name.
    QAction* action(QWidget* owner, const QString& iconName = {}) const;

private:
    const char* id_;
    Phrase group_;
    Phrase title_;
    const char* defaults_;
    mutable std::optional<QList<QKeySequence>> keys_;
};

} // namespace hexmarch::kit
