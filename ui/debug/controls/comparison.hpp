#pragma once

#include "core/ai/decision.hpp"
#include "ui/debug/controls/bars.hpp"

#include <QWidget>

class QLabel;

namespace hexmarch::debug {

/// Two scores term by term, under a sentence on what decided between them.
class Comparison : public QWidget {
    Q_OBJECT

public:
    explicit Comparison(QWidget* parent);

    void compare(const QString& firstName, std::span<const ai::Term> first,
                 const QString& secondName, std::span<const ai::Term> second);
    /// One score's terms.
    void list(std::span<const ai::Term> terms);
    /// A sentence in place of any terms.
    void say(const QString& words, bool bad = false);

private:
    QLabel* verdict_;
    Table table_;
};

} // namespace hexmarch::debug
