#include "ui/shell/title/title_screen.hpp"

#include "core/io/autosave.hpp"
#include "core/io/save_file.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/title/backdrop.hpp"
#include "ui/shell/title/menu_entry.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>

namespace hexmarch::shell {
namespace {

/// The emblem, the name in brass, and a line under it.
class Logo : public QWidget {
public:
    explicit Logo(QString motto) : motto_(std::move(motto)) {
        setAccessibleName("Hexmarch");
        setMinimumSize(400, 70);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    }

    [[nodiscard]] QSize sizeHint() const override { return {560, 108}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        emblem_.paint(&painter, QRect(0, 0, height(), height()));
        painter.scale(height() / 108.0, height() / 108.0);

        QFont letters = kit::font(kit::Role::Title);
        letters.setPixelSize(66);
        QPainterPath name;
        name.addText(122, 66, letters, accessibleName());
        QLinearGradient brass(0, 14, 0, 70);
        brass.setColorAt(0, QColor(255, 246, 214));
        brass.setColorAt(1, QColor(238, 172, 70));
        painter.fillPath(name.translated(0, 3), QColor(22, 16, 30, 170));
        painter.fillPath(name, brass);

        letters.setPixelSize(18);
        letters.setBold(false);
        painter.setFont(letters);
        painter.setPen(kit::colour::text);
        painter.drawText(125, 95, motto_);
    }

private:
    QIcon emblem_{":/art/title/emblem.svg"};
    QString motto_;
};

} // namespace

TitleScreen::TitleScreen() : Screen("title") {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins(52, 20, 24, 16);
    column->addStretch(1);
    column->addWidget(new Logo(tr("A war over towns, one hex at a time")), 0, Qt::AlignLeft);
    column->addSpacing(12);
    column->addStretch(1);
    column->addLayout(menu());
    column->addStretch(3);
    column->addLayout(footer());

    resized_.setSingleShot(true);
    resized_.setInterval(120);
    connect(&resized_, &QTimer::timeout, this, [this] {
        backdrop_ = {};
        update();
    });
}

QBoxLayout* TitleScreen::menu() {
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    const auto add = [&](Choice choice, const char* iconName, const QString& title,
                         const QString& detail) {
        auto* entry = new MenuEntry(iconName, title, detail);
        connect(entry, &MenuEntry::clicked, this, [this, choice] { emit chosen(choice); });
        column->addWidget(entry, 0, Qt::AlignLeft);
        return entry;
    };
    continue_ = add(Choice::Continue, "play", tr("Continue"), {});
    quickBattle_ = add(Choice::QuickBattle, "bolt", tr("Quick battle"),
                       tr("Straight into a duel with the computer"));
    add(Choice::Campaign, "campaign", tr("Campaign"),
        tr("Twelve missions. New players start here"));
    add(Choice::Skirmish, "sword", tr("Skirmish"), tr("Choose the map, the sides and the rules"));
    add(Choice::Puzzles, "puzzle", tr("Puzzles"), tr("Win this turn, or hold out"));
    add(Choice::Editor, "brush", tr("Editor"), tr("Draw a map, and test that it is fair"));
    add(Choice::Arcade, "arcade", tr("Arcade"), tr("Three small games"));
    return column;
}

QBoxLayout* TitleScreen::footer() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto add = [&](const char* iconName, const QString& title, auto act) {
        QPushButton* button = kit::button(title, iconName, kit::Role::Flat);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
    };
    add("open", tr("Open…"), [this] { emit chosen(Choice::Open); });
    add("settings", tr("Settings"), &Screen::settingsRequested);
    add("help", tr("Help"), &Screen::helpRequested);
    add("quit", tr("Quit"), &Screen::leave);
    row->addStretch();
    return row;
}

void TitleScreen::showEvent(QShowEvent* event) {
    Screen::showEvent(event);
    findGameToContinue();
    // A battle that has just closed finishes its autosave as it is deleted.
    QTimer::singleShot(50, this, &TitleScreen::findGameToContinue);
}

void TitleScreen::findGameToContinue() {
    const std::optional<io::Path> save = io::latestAutosave();
    const Result<io::SaveSummary> summary = save ? io::peekSave(*save) : failure({});
    continue_->setDetail(
        summary
            ? tr("%1, day %2").arg(kit::content(summary->mapName), QString::number(summary->day))
            : tr("No game under way"));
    continue_->setEnabled(save.has_value());
    // The player may have moved down the menu since the first look.
    if (MenuEntry* first = save ? continue_ : quickBattle_; focusProxy() != first) {
        setFocusProxy(first);
        if (isVisible()) {
            setFocus();
        }
    }
}

void TitleScreen::paintEvent(QPaintEvent* /*event*/) {
    if (backdrop_.isNull()) {
        backdrop_ = paintBackdrop(size(), devicePixelRatio());
    } else if (backdrop_.size() != size() * devicePixelRatio()) {
        // While the window is being resized, the old picture is stretched.
        resized_.start();
    }
    QPainter(this).drawPixmap(rect(), backdrop_);
}

} // namespace hexmarch::shell
