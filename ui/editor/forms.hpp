#pragma once

// Small parts that the editor's panels and dialogs share.

#include "core/rules/map.hpp"

#include <QString>

class QComboBox;
class QDialog;
class QFormLayout;
class QLayout;
class QPushButton;
class QSpinBox;
class QToolButton;
class QWidget;

namespace hexmarch::editor {

QSpinBox* numberBox(const QString& name, int low, int high, int step = 1);
/// A box whose lowest place, below `low`, reads `none` and stands for no number.
QSpinBox* optionalBox(const QString& name, int low, int high, const QString& none);
std::optional<int> valueOf(const QSpinBox* box);
void setValueOf(QSpinBox* box, std::optional<int> value);

/// Lists the map's players, after `nobody` if that is given.
void listPlayers(QComboBox* box, const rules::Map& map, std::optional<rules::PlayerId> chosen,
                 const QString& nobody = {});
std::optional<rules::PlayerId> playerOf(const QComboBox* box);

/// A square button that its icon fills.
QToolButton* pictureButton(const QString& title, int side);

/// Adds a row that is labelled with the field's accessible name.
void addField(QFormLayout* form, QWidget* field);

/// Lays a dialog out with its buttons below `content`, and gives the one that accepts it.
QPushButton* dress(QDialog* dialog, const QString& title, QLayout* content, const QString& accept);

/// Scrolls up and down, and is never narrower than what it holds.
QWidget* scrolling(QWidget* content);

} // namespace hexmarch::editor
