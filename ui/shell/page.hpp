#pragma once

#include "ui/kit/screen.hpp"

class QHBoxLayout;
class QLabel;
class QScrollArea;

namespace hexmarch::shell {

/// A screen between games: a bar with Back, a title, Settings and Help, over a row of panels.
class Page : public kit::Screen {
    Q_OBJECT

public:
    Page(const QString& name, const QString& title);

protected:
    /// Widgets added here stand after the title.
    [[nodiscard]] QHBoxLayout& bar() const { return *bar_; }
    [[nodiscard]] QHBoxLayout& body() const { return *body_; }
    void setTitle(const QString& title);

private:
    QLabel* title_;
    QHBoxLayout* bar_;
    QHBoxLayout* body_;
};

/// Lets `content` scroll up and down, over whatever is behind it.
QScrollArea* scrolling(QWidget* content);

} // namespace hexmarch::shell
