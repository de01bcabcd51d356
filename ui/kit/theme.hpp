#pragma once

#include <QColor>
#include <QFont>

class QWidget;

/// Walnut, brass and parchment. Stock widgets are styled already; these are for custom painting.
namespace hexmarch::kit::colour {

/// Behind a board, a plot or a list.
inline constexpr QColor well{0x19, 0x15, 0x12};
inline constexpr QColor window{0x23, 0x1d, 0x19};
/// Cards and bars.
inline constexpr QColor panel{0x2f, 0x27, 0x21};
/// Buttons.
inline constexpr QColor raised{0x40, 0x35, 0x2c};
inline constexpr QColor line{0x57, 0x49, 0x3c};
inline constexpr QColor text{0xf4, 0xe9, 0xd6};
inline constexpr QColor muted{0xbc, 0xab, 0x92};
inline constexpr QColor disabled{0x80, 0x72, 0x62};
inline constexpr QColor accent{0xec, 0xb4, 0x52};
/// Behind a selected row; `text` stays readable on it.
inline constexpr QColor selection{0x66, 0x4c, 0x24};
/// Text on `accent` or `parchment`.
inline constexpr QColor ink{0x2b, 0x1e, 0x10};
inline constexpr QColor parchment{0xf1, 0xe2, 0xc0};
inline constexpr QColor good{0x93, 0xcc, 0x82};
inline constexpr QColor bad{0xf2, 0x85, 0x6b};
inline constexpr QColor info{0x84, 0xbe, 0xde};

} // namespace hexmarch::kit::colour

namespace hexmarch::kit {

/// What a widget is for, which decides how the theme draws it.
enum class Role {
    Plain,
    // Labels.
    Title,
    Heading,
    Strong,
    /// Small and brass, above a group of controls.
    Caption,
    Muted,
    Good,
    Bad,
    // Buttons.
    /// The one that goes on: Start, End turn.
    Primary,
    Danger,
    /// No face until it is hovered.
    Flat,
    // Frames.
    Card,
    /// A strip along an edge of a screen.
    Bar,
};

/// Styles the whole application, and follows the text size from then on. A test may call it too.
void applyTheme();

void setRole(QWidget* widget, Role role);

/// The font of a role at the chosen text size, for custom painting.
QFont font(Role role = Role::Plain);

/// A length that grows with the text size.
int scaled(int pixels);

} // namespace hexmarch::kit
