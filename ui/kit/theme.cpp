#include "ui/kit/theme.hpp"

#include "ui/kit/icons.hpp"
#include "ui/kit/settings.hpp"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QProxyStyle>
#include <QWidget>

#include <array>
#include <map>

namespace hexmarch::kit {
namespace {

/// Fusion, with the game's icons in Qt's own dialogs.
class HouseStyle : public QProxyStyle {
public:
    HouseStyle() : QProxyStyle("Fusion") {}

    [[nodiscard]] QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                                     const QWidget* widget) const override {
        static const std::map<StandardPixmap, const char*> names{
            {SP_ArrowBack, "back"},
            {SP_ArrowForward, "forward"},
            {SP_FileDialogToParent, "up"},
            {SP_FileDialogNewFolder, "plus"},
            {SP_FileDialogListView, "list"},
            {SP_FileDialogDetailedView, "table"},
            {SP_DirIcon, "open"},
            {SP_DirHomeIcon, "home"},
            {SP_FileIcon, "new"},
            {SP_ComputerIcon, "computer"},
            {SP_DriveHDIcon, "computer"},
            {SP_LineEditClearButton, "close"},
            {SP_MessageBoxWarning, "warning"},
            {SP_MessageBoxQuestion, "help"},
            {SP_MessageBoxCritical, "error"},
            {SP_MessageBoxInformation, "info"}};
        const auto found = names.find(which);
        return found != names.end() ? icon(found->second)
                                    : QProxyStyle::standardIcon(which, option, widget);
    }
};

QPalette themePalette() {
    QPalette palette(colour::text, colour::raised, colour::line, colour::well, colour::panel,
                     colour::text, Qt::white, colour::well, colour::window);
    palette.setColor(QPalette::AlternateBase, colour::window);
    palette.setColor(QPalette::Highlight, colour::selection);
    palette.setColor(QPalette::HighlightedText, colour::text);
    palette.setColor(QPalette::PlaceholderText, colour::disabled);
    palette.setColor(QPalette::Link, colour::accent);
    palette.setColor(QPalette::ToolTipBase, colour::parchment);
    palette.setColor(QPalette::ToolTipText, colour::ink);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, colour::disabled);
    }
    return palette;
}

QString themeStyleSheet() {
    QFile file(":/theme/hexmarch.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const auto size = [](Role role) { return QString::number(font(role).pixelSize()) + "px"; };
    const std::initializer_list<std::pair<const char*, QString>> values{
        {"@well", colour::well.name()},
        {"@window", colour::window.name()},
        {"@panel", colour::panel.name()},
        {"@raised", colour::raised.name()},
        {"@line", colour::line.name()},
        {"@text", colour::text.name()},
        {"@muted", colour::muted.name()},
        {"@disabled", colour::disabled.name()},
        {"@accent", colour::accent.name()},
        {"@selection", colour::selection.name()},
        {"@ink", colour::ink.name()},
        {"@parchment", colour::parchment.name()},
        {"@good", colour::good.name()},
        {"@bad", colour::bad.name()},
        {"@serif", '"' + font(Role::Title).families().join("\", \"") + '"'},
        {"@titleSize", size(Role::Title)},
        {"@headingSize", size(Role::Heading)},
        {"@captionSize", size(Role::Caption)}};
    for (const auto& [name, value] : values) {
        sheet.replace(name, value);
    }
    return sheet;
}

void applyTextSize() {
    if (QApplication::font() != font()) {
        QApplication::setFont(font());
        qApp->setStyleSheet(themeStyleSheet());
    }
}

} // namespace

void applyTheme() {
    if (!qApp->styleSheet().isEmpty()) {
        return;
    }
    QApplication::setStyle(new HouseStyle);
    QApplication::setPalette(themePalette());
    applyTextSize();
    QObject::connect(&settings(), &Settings::changed, qApp, applyTextSize);
}

void setRole(QWidget* widget, Role role) {
    static constexpr std::array names{"plain", "title", "heading", "strong",  "caption",
                                      "muted", "good",  "bad",     "primary", "danger",
                                      "flat",  "card",  "bar"};
    const QString name = names.at(static_cast<std::size_t>(role));
    if (widget->property("role") == name) {
        return;
    }
    widget->setProperty("role", name);
    if (role == Role::Card || role == Role::Bar) {
        widget->setAttribute(Qt::WA_StyledBackground);
    }
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QFont font(Role role) {
    const bool serif = role == Role::Title || role == Role::Heading;
    QFont result(serif ? QStringList{"Noto Serif", "Noto Serif CJK JP"}
                       : QStringList{"Noto Sans", "Noto Sans CJK JP"});
    result.setPixelSize(scaled(role == Role::Title     ? 26
                               : role == Role::Heading ? 17
                               : role == Role::Caption ? 12
                                                       : 13));
    result.setBold(serif || role == Role::Strong || role == Role::Caption || role == Role::Primary);
    return result;
}

int scaled(int pixels) {
    return qRound(pixels * settings()->textSize / 100.0);
}

} // namespace hexmarch::kit
