#pragma once

#include "ui/kit/screen.hpp"

#include <functional>

class QStackedLayout;

namespace hexmarch::shell {

/// The one window: a stack of screens, and the keys that work on all of them.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    using Maker = std::function<kit::Screen*()>;

    MainWindow();
    ~MainWindow() override;

    /// Takes the screen over, and shows it until it finishes.
    void push(kit::Screen* screen);
    /// For a screen that holds nothing of the player's: it is made afresh if the language or the
    /// text size changes.
    void push(const Maker& make);
    [[nodiscard]] kit::Screen* top() const;
    [[nodiscard]] int depth() const { return static_cast<int>(pages_.size()); }

    void chooseFile();
    void showHelp();
    void showSettings();

signals:
    /// A file was dropped or chosen, and the screen on top has no use for it.
    void fileOffered(const QString& path);

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Page {
        kit::Screen* screen;
        Maker make;
    };

    void adopt(kit::Screen* screen);
    void release(kit::Screen* screen);
    void remove(kit::Screen* screen);
    void showTop();
    void remakePages();
    void offer(const QString& path);
    void toggleMute();
    void reportUnsavedSettings(const QString& file);

    QStackedLayout* stack_;
    std::vector<Page> pages_;
    /// The language and the text size that the pages were made with.
    std::pair<QString, int> lettering_;
};

} // namespace hexmarch::shell
