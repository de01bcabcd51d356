#include "ui/kit/keys.hpp"

#include "ui/kit/icons.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/text.hpp"

#include <QAction>
#include <QKeyEvent>
#include <QSettings>
#include <QWidget>

#include <algorithm>

namespace hexmarch::kit {
namespace {

std::vector<const Binding*>& definedBindings() {
    static std::vector<const Binding*> bindings;
    return bindings;
}

QList<QKeySequence> parseKeys(const QString& text) {
    QList<QKeySequence> keys = QKeySequence::listFromString(text);
    keys.removeAll(QKeySequence());
    return keys;
}

} // namespace

Binding::Binding(const char* id, Phrase group, Phrase title, const char* defaults)
    : id_(id), group_(std::move(group)), title_(std::move(title)), defaults_(defaults) {
    definedBindings().push_back(this);
}

Binding::~Binding() {
    std::erase(definedBindings(), this);
}

std::vector<const Binding*> Binding::all() {
    std::vector<const Binding*> bindings = definedBindings();
    std::ranges::stable_sort(bindings, {}, [](const Binding* binding) {
        return std::pair(binding->scope() != "app", binding->group_.pattern);
    });
    return bindings;
}

QString Binding::scope() const {
    return id().section('/', 0, 0);
}

QString Binding::group() const {
    return text(group_);
}

QString Binding::title() const {
    return text(title_);
}

QList<QKeySequence> Binding::keys() const {
    if (!keys_) {
        keys_ = parseKeys(QSettings().value("keys/" + id(), defaults_).toString());
    }
    return *keys_;
}

QList<QKeySequence> Binding::defaults() const {
    return parseKeys(defaults_);
}

QString Binding::keyText() const {
    return keys().value(0).toString(QKeySequence::NativeText);
}

bool Binding::matches(const QKeyEvent& event) const {
    const auto key = static_cast<Qt::Key>(event.key());
    const auto pressedWithout = [&](Qt::KeyboardModifiers ignored) {
        return keys().contains(QKeySequence(QKeyCombination(event.modifiers() & ~ignored, key)));
    };
    // Some signs, such as "+" and "?", cannot be typed without Shift.
    const bool sign = key > Qt::Key_Space && key <= Qt::Key_AsciiTilde && !QChar(key).isLetter();
    return pressedWithout({}) || pressedWithout(Qt::KeypadModifier) ||
           (sign && pressedWithout(Qt::ShiftModifier));
}

void Binding::rebind(const QList<QKeySequence>& keys) const {
    keys_ = keys;
    settings().store(
        {{"keys/" + id(), keys == defaults() ? QVariant() : QKeySequence::listToString(keys)}});
    emit settings().keysChanged();
}

QAction* Binding::action(QWidget* owner, const QString& iconName) const {
    auto* result = new QAction(plainCaption(title()), owner);
    result->setObjectName(id());
    if (!iconName.isEmpty()) {
        result->setIcon(icon(iconName));
    }
    const auto follow = [this, result] {
        result->setShortcuts(keys());
        result->setToolTip(keys().isEmpty() ? title() : QString("%1 (%2)").arg(title(), keyText()));
    };
    follow();
    QObject::connect(&settings(), &Settings::keysChanged, result, follow);
    // Queued, so that the translators have followed the settings first.
    QObject::connect(
        &settings(), &Settings::changed, result,
        [this, result, follow, shown = title()]() mutable {
            if (std::exchange(shown, title()) != title()) {
                result->setText(plainCaption(title()));
                follow();
            }
        },
        Qt::QueuedConnection);
    owner->addAction(result);
    return result;
}

} // namespace hexmarch::kit
