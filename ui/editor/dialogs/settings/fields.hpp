#pragma once

// Controls that write each change into the value that they are given, which must outlive them.

#include "core/rules/map.hpp"
#include "core/rules/ruleset.hpp"

#include <QScrollArea>

class QGridLayout;
class QToolButton;

namespace hexmarch::editor {

QWidget* lineField(const QString& name, std::string& value, const QString& placeholder = {});
QWidget* textField(const QString& name, std::string& value);
QWidget* flagField(const QString& name, bool& value);
QWidget* numberField(const QString& name, int& value, int low, int high, int step = 1);
QWidget* numberField(const QString& name, std::optional<int>& value, int low, int high,
                     const QString& none);
QWidget* playerField(const QString& name, rules::PlayerId& value, const rules::Map& map);
QWidget* playerField(const QString& name, std::optional<rules::PlayerId>& value,
                     const rules::Map& map, const QString& nobody);
/// Opens the map, for a click on the hex.
QWidget* hexField(const QString& name, std::optional<hex::Hex>& value, const rules::Map& map,
                  const rules::Ruleset& rules);

/// A page of fields for the items of a list. It is built again whenever the list changes, since
/// its fields point into the list.
class ListPage : public QScrollArea {
public:
    using Builder = std::function<void(ListPage& page, QGridLayout& grid)>;

    explicit ListPage(Builder builder);

    /// A button that runs `change`, and then builds the page again.
    QToolButton* button(const QString& name, const QString& icon, std::function<void()> change,
                        bool withText = false);

private:
    void rebuild();

    Builder builder_;
};

} // namespace hexmarch::editor
