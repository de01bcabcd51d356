#pragma once

#include "ui/kit/theme.hpp"

#include <QStringList>

#include <functional>

class QAction;
class QFrame;
class QLabel;
class QObject;
class QPushButton;
class QToolButton;

// Text given to any of these stays text: none of it is read as markup.
namespace hexmarch::kit {

QLabel* label(const QString& words = {}, Role role = Role::Plain, QWidget* parent = nullptr);
/// A label that wraps.
QLabel* paragraph(const QString& words = {}, Role role = Role::Plain, QWidget* parent = nullptr);
/// One line that takes whatever width it is given, and ends in "…" where that is too little.
QLabel* shortened(const QString& words = {}, Role role = Role::Plain, QWidget* parent = nullptr);

QPushButton* button(const QString& words, const QString& iconName = {}, Role role = Role::Plain,
                    QWidget* parent = nullptr);
/// Shows the action's icon alone, and leaves the keyboard's focus where it is.
QToolButton* toolButton(QAction* action, QWidget* parent = nullptr);

/// A rounded panel, with no layout yet.
QFrame* card(QWidget* parent = nullptr);

/// These two return at once; the box stays over the window until it is dismissed.
void showError(QWidget* parent, const QString& headline, const QString& cause);
void showNote(QWidget* parent, const QString& headline, const QString& detail);

/// Waits for an answer, and gives its index. The first is the default, and Esc gives the last.
int ask(QWidget* parent, const QString& question, const QString& detail,
        const QStringList& answers);

/// Runs `step` now, or if a question is open once none is, unless `context` is gone by then. Code
/// that waits for an answer is in the middle of a call, so whatever would delete or replace the
/// things that it holds must come through here.
void onceAnswered(QObject* context, const std::function<void()>& step);
/// A line that shows for a few seconds near the top of the window.
void toast(QWidget* parent, const QString& words);

} // namespace hexmarch::kit
