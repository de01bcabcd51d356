#pragma once

#include <QMainWindow>

namespace hexmarch::kit {

/// What F1 shows.
struct Help {
    QString title;
    /// Markdown, of the game's own writing.
    QString body;
    /// The scopes of the `Binding`s to list under it: {"battle", "board"}.
    QStringList keyScopes;
};

/// One page of the window. The shell keeps a stack of them and shows the top one, so a screen
/// that is covered gets a hide event, and a show event when it is on top again. Its `windowTitle`
/// goes in the title bar, and its focus proxy gets the keyboard.
///
/// The shell itself handles F1 (help), F10 (settings), F11 (full screen), Ctrl+M (mute), Ctrl+O
/// (open a file; a screen with its own `open` returns true), Ctrl+Q and dropped files.
class Screen : public QMainWindow {
    Q_OBJECT

public:
    /// The layout of its docks and toolbars, which need object names, is remembered under `name`.
    explicit Screen(const QString& name, QWidget* parent = nullptr);

    [[nodiscard]] virtual Help help() const { return {}; }
    /// Asked before the window closes, or the shell takes the screen away. It may ask the player.
    virtual bool mayLeave() { return true; }
    /// Offered a file that was dropped or chosen while it is on top. If not, the shell opens it.
    virtual bool open(const QString& /*path*/) { return false; }
    /// The name of the tune that the shell plays while it is on top; empty leaves the music alone.
    [[nodiscard]] virtual QString tune() const { return {}; }

    /// Finishes if `mayLeave` agrees: for a Back button.
    void leave();

    /// The shell calls these, once the screen is fully built and before it is taken away.
    void restoreLayout();
    void saveLayout() const;

signals:
    /// The shell takes the screen away and deletes it.
    void finished();
    /// The shell takes the new screen over, and shows it on top of this one.
    void opened(hexmarch::kit::Screen* next);
    void helpRequested();
    void settingsRequested();
};

} // namespace hexmarch::kit
