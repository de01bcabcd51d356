#include "ui/shell/main_window.hpp"

#include "ui/audio/audio.hpp"
#include "ui/kit/keys.hpp"
#include "ui/kit/language.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/dialogs/file_choice.hpp"
#include "ui/shell/dialogs/help_dialog.hpp"
#include "ui/shell/dialogs/settings_dialog.hpp"

#include <QAction>
#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedLayout>
#include <QTimer>

#include <ranges>

namespace hexmarch::shell {
namespace {

const kit::Binding helpKey{"app/help", phrase("Everywhere"), phrase("Help"), "F1"};
const kit::Binding settingsKey{"app/settings", phrase("Everywhere"), phrase("Settings"), "F10"};
const kit::Binding fullScreenKey{"app/full_screen", phrase("Everywhere"), phrase("Full screen"),
                                 "F11"};
const kit::Binding muteKey{"app/mute", phrase("Everywhere"), phrase("Sound on or off"), "Ctrl+M"};
const kit::Binding openKey{"app/open", phrase("Everywhere"), phrase("Open a file"), "Ctrl+O"};
const kit::Binding quitKey{"app/quit", phrase("Everywhere"), phrase("Quit"), "Ctrl+Q"};

std::pair<QString, int> lettering() {
    return {kit::language(), kit::settings()->textSize};
}

QStringList droppedFiles(const QDropEvent& event) {
    QStringList files;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            files << url.toLocalFile();
        }
    }
    return files;
}

} // namespace

MainWindow::MainWindow() : stack_(new QStackedLayout(this)), lettering_(lettering()) {
    setWindowIcon(QIcon(":/art/title/emblem.svg"));
    setAcceptDrops(true);
    // A page that is covered must not hold the window open wider than the one on top needs.
    setMinimumSize(960, 600);
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray())) {
        const QSize room = screen()->availableSize();
        resize((room * 0.8).expandedTo(QSize(1280, 720)).boundedTo(room));
    }

    // Queued, so that the translators and the theme have followed the settings first.
    connect(&kit::settings(), &kit::Settings::changed, this, &MainWindow::remakePages,
            Qt::QueuedConnection);
    connect(&kit::settings(), &kit::Settings::notSaved, this, &MainWindow::reportUnsavedSettings,
            Qt::QueuedConnection);

    connect(helpKey.action(this), &QAction::triggered, this, &MainWindow::showHelp);
    connect(settingsKey.action(this), &QAction::triggered, this, &MainWindow::showSettings);
    connect(muteKey.action(this), &QAction::triggered, this, &MainWindow::toggleMute);
    connect(openKey.action(this), &QAction::triggered, this, &MainWindow::chooseFile);
    connect(quitKey.action(this), &QAction::triggered, this, &QWidget::close);
    connect(fullScreenKey.action(this), &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

MainWindow::~MainWindow() {
    // From the top down, since a screen may refer to the one that opened it.
    while (!pages_.empty()) {
        disconnect(top(), nullptr, this, nullptr);
        delete top();
        pages_.pop_back();
    }
}

void MainWindow::push(kit::Screen* screen) {
    pages_.push_back({screen, {}});
    adopt(screen);
    showTop();
}

void MainWindow::push(const Maker& make) {
    push(make());
    pages_.back().make = make;
}

kit::Screen* MainWindow::top() const {
    return pages_.back().screen;
}

void MainWindow::adopt(kit::Screen* screen) {
    stack_->addWidget(screen);
    screen->restoreLayout();
    connect(screen, &kit::Screen::finished, this, [this, screen] { remove(screen); });
    connect(screen, &kit::Screen::opened, this, qOverload<kit::Screen*>(&MainWindow::push));
    connect(screen, &kit::Screen::helpRequested, this, &MainWindow::showHelp);
    connect(screen, &kit::Screen::settingsRequested, this, &MainWindow::showSettings);
    connect(screen, &QWidget::windowTitleChanged, this,
            [this] { setWindowTitle(top()->windowTitle()); });
}

void MainWindow::release(kit::Screen* screen) {
    screen->saveLayout();
    disconnect(screen, nullptr, this, nullptr);
    screen->hide();
    stack_->removeWidget(screen);
    kit::onceAnswered(screen, [screen] { screen->deleteLater(); });
}

void MainWindow::remove(kit::Screen* screen) {
    if (pages_.size() == 1) {
        close();
        return;
    }
    std::erase_if(pages_, [screen](const Page& page) { return page.screen == screen; });
    showTop();
    release(screen);
}

void MainWindow::showTop() {
    stack_->setCurrentWidget(top());
    setWindowTitle(top()->windowTitle());
    top()->setFocus();
    // After the first frame, so that opening the sound device never delays it.
    QTimer::singleShot(100, this, [this] {
        if (const QString tune = top()->tune(); !tune.isEmpty()) {
            audio::playTune(tune.toStdString());
        }
    });
}

void MainWindow::chooseFile() {
    chooseGameFile(this, [this](const QString& path) { offer(path); });
}

void MainWindow::offer(const QString& path) {
    if (!top()->open(path)) {
        emit fileOffered(path);
    }
}

void MainWindow::showHelp() {
    (new HelpDialog(top()->help(), this))->open();
}

void MainWindow::showSettings() {
    (new SettingsDialog(this))->open();
}

void MainWindow::toggleMute() {
    kit::settings().set(&kit::Preferences::muted, !kit::settings()->muted);
    kit::toast(this, kit::settings()->muted ? tr("Sound off") : tr("Sound on"));
}

void MainWindow::reportUnsavedSettings(const QString& file) {
    QWidget* dialog = QApplication::activeModalWidget();
    kit::showError(dialog ? dialog : this, tr("The settings were not saved"),
                   tr("%1 cannot be written. The disk may be full, or the folder read-only. Your "
                      "changes hold until you quit.")
                       .arg(file));
}

bool MainWindow::event(QEvent* event) {
    // With no window manager, nothing else gives the keyboard back when a dialog closes.
    if (event->type() == QEvent::WindowUnblocked) {
        activateWindow();
    }
    return QWidget::event(event);
}

void MainWindow::remakePages() {
    if (std::exchange(lettering_, lettering()) == lettering()) {
        return;
    }
    for (Page& page : pages_) {
        if (page.make) {
            release(std::exchange(page.screen, page.make()));
            adopt(page.screen);
        }
    }
    showTop();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // A screen may finish while another is asking.
    const std::vector<Page> asked = pages_;
    for (const Page& page : std::views::reverse(asked)) {
        if (!page.screen->mayLeave()) {
            event->ignore();
            return;
        }
    }
    for (const Page& page : pages_) {
        page.screen->saveLayout();
    }
    QSettings().setValue("window/geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event).isEmpty()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    // Later, so that a question about a file does not freeze the program that it came from.
    QTimer::singleShot(0, this, [this, files = droppedFiles(*event)] {
        for (const QString& path : files) {
            offer(path);
        }
    });
}

} // namespace hexmarch::shell
