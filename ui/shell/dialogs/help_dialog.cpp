#include "ui/shell/dialogs/help_dialog.hpp"

#include "ui/kit/keys.hpp"
#include "ui/kit/widgets.hpp"

#include <QApplication>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace hexmarch::shell {
namespace {

/// Markdown has no styles of its own.
void dressHelp(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat spacing = block.blockFormat();
        if (const int level = spacing.headingLevel(); level > 0) {
            QTextCharFormat letters;
            letters.setFont(kit::font(level == 1 ? kit::Role::Title : kit::Role::Heading));
            letters.setForeground(level == 1 ? kit::colour::text : kit::colour::accent);
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.setCharFormat(letters);
            spacing.setTopMargin(level == 1 ? 0 : 14);
        }
        spacing.setBottomMargin(cursor.currentTable() ? 0 : 7);
        cursor.setBlockFormat(spacing);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(kit::colour::raised);
            format.setCellPadding(4);
            format.setCellSpacing(0);
            format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
            table->setFormat(format);
        }
    }
}

} // namespace

HelpDialog::HelpDialog(const kit::Help& screenHelp, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Help"));
    resize(QSize(kit::scaled(860), kit::scaled(600)).boundedTo(parent->size() * 0.94));

    std::vector<kit::Help> pages = generalPages();
    if (!screenHelp.title.isEmpty()) {
        pages.insert(pages.begin(), screenHelp);
    }
    auto* topics = new QListWidget;
    topics->setAccessibleName(tr("Topics"));
    topics->setFixedWidth(kit::scaled(200));
    topics->setSpacing(2);
    for (const kit::Help& page : pages) {
        topics->addItem(page.title);
    }
    auto* reader = new QTextBrowser;
    reader->setAccessibleName(tr("Help"));
    connect(topics, &QListWidget::currentRowChanged, reader, [reader, pages](int row) {
        reader->setMarkdown(markdownOf(pages.at(std::max(row, 0))));
        reader->document()->setDocumentMargin(14);
        dressHelp(*reader->document());
    });
    topics->setCurrentRow(0);

    QPushButton* close = kit::button(tr("Close"), {}, kit::Role::Primary);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    auto* grid = new QGridLayout(this);
    grid->addWidget(topics, 0, 0);
    grid->addWidget(reader, 0, 1);
    grid->addWidget(close, 1, 1, Qt::AlignRight);
}

QString HelpDialog::markdownOf(const kit::Help& page) {
    static const QRegularExpression punctuation(R"(([[:punct:]]))");
    QString markdown = "# " + page.title + "\n\n" + page.body + "\n";
    QString group;
    for (const kit::Binding* binding : kit::Binding::all()) {
        if (!page.keyScopes.contains(binding->scope()) || binding->keys().isEmpty()) {
            continue;
        }
        if (binding->group() != group) {
            group = binding->group();
            markdown += "\n## " + tr("Keys: %1").arg(group) + "\n\n|" + tr("Command") + "|" +
                        tr("Key") + "|\n|---|---|\n";
        }
        QStringList keys;
        for (const QKeySequence& key : binding->keys()) {
            keys << key.toString(QKeySequence::NativeText).replace(punctuation, R"(\\1)");
        }
        markdown += "|" + binding->title() + "|" + keys.join(" · ") + "|\n";
    }
    return markdown;
}

std::vector<kit::Help> HelpDialog::generalPages() {
    return {
        {tr("How to play"),
         tr("Hexmarch is a war over towns. There are no dice: what the forecast says is what "
            "happens.\n\n"
            "## A turn\n\n"
            "1. Each property that you own pays you.\n"
            "2. Each unit may move once, and then attack, capture or wait. Click a unit, then "
            "click "
            "where it goes or whom it attacks.\n"
            "3. Click an empty factory, airfield or port to build. The new unit acts next turn.\n"
            "4. End the turn.\n\n"
            "## Winning\n\n"
            "Capture the enemy HQ, or leave the enemy with no unit and nowhere to build one. Some "
            "maps set another goal, which stays at the top of the screen.\n\n"
            "New to the game? The campaign's first three missions teach it as you play.")},
        {tr("Moving and capturing"),
         tr("Each hex costs move to enter. Roads are cheap; forests and hills slow vehicles; only "
            "foot soldiers cross mountains and rivers.\n\n"
            "A unit passes through friends, never enemies, and must stop when it enters a hex "
            "beside "
            "an enemy.\n\n"
            "Infantry and bazookas capture. Each turn they add their health to the capture, so a "
            "healthy one takes two turns. Leaving or dying starts it over.\n\n"
            "Trucks, helicopters and landers carry other units. Move a unit on to a carrier to "
            "board it.")},
        {tr("Fighting"),
         tr("Damage depends on the two kinds of unit and on the attacker's health. Cover lessens "
            "it, "
            "and each of the attacker's friends beside the target adds to it. A survivor strikes "
            "back, so it pays to hit first.\n\n"
            "Artillery, rockets and battleships fire from afar. They move or fire, and never "
            "strike back.\n\n"
            "Your own properties repair and resupply the units that stand on them. Aircraft and "
            "ships that run out of fuel are lost.\n\n"
            "Under fog you see only what your units see. Forests hide whoever is in them from all "
            "but a neighbour, and a move that meets a hidden enemy ends there.")},
        {tr("Files"),
         tr("The game is saved after every order, and **Continue** goes on from there.\n\n"
            "Drop a file on the window to open it: a save, a replay, a map or a pack. Maps from "
            "Battle for Wesnoth and hexagonal maps from Tiled open too.\n\n"
            "Maps that you save in the editor, and maps from packs, are listed under "
            "**Skirmish**."),
         {"app"}},
        {tr("About"),
         tr("Hexmarch %1\n\nThe code, the art and the music are under the MIT licence. "
            "Built with Qt %2.")
             .arg(QApplication::applicationVersion(), qVersion())},
    };
}

} // namespace hexmarch::shell
