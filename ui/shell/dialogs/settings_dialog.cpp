#include "ui/shell/dialogs/settings_dialog.hpp"

#include "ui/audio/audio.hpp"
#include "ui/kit/language.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/dialogs/keys_page.hpp"
#include "ui/shell/page.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>
#include <QTabWidget>

namespace hexmarch::shell {
namespace {

using kit::Preferences;

/// Rows of controls, each tied to one preference.
class PreferenceForm {
public:
    explicit PreferenceForm(QWidget* page) : form_(new QFormLayout(page)) {
        form_->setContentsMargins(16, 8, 16, 8);
        form_->setHorizontalSpacing(24);
        form_->setVerticalSpacing(9);
    }

    void section(const QString& title) {
        QLabel* caption = kit::label(title, kit::Role::Caption);
        caption->setContentsMargins(0, 8, 0, 0);
        form_->addRow(caption);
    }

    void note(const QString& words) {
        form_->addRow(QString(), kit::paragraph(words, kit::Role::Muted));
    }

    template <class Value>
    QComboBox* choice(const QString& title, Value Preferences::* field,
                      const std::vector<std::pair<QString, std::type_identity_t<Value>>>& options) {
        auto* box = new QComboBox;
        for (const auto& [words, value] : options) {
            box->addItem(words, value);
        }
        box->setCurrentIndex(box->findData(current(field)));
        QObject::connect(box, &QComboBox::currentIndexChanged, box, [box, field] {
            kit::settings().set(field, box->currentData().template value<Value>());
        });
        return add(title, box);
    }

    QSlider* volume(const QString& title, int Preferences::* field) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setRange(0, 100);
        slider->setSingleStep(5);
        slider->setValue(current(field));
        QObject::connect(slider, &QSlider::valueChanged, slider,
                         [field](int value) { kit::settings().set(field, value); });
        return add(title, slider);
    }

    void flag(const QString& title, bool Preferences::* field) {
        auto* box = new QCheckBox(title);
        box->setAccessibleName(title);
        box->setChecked(current(field));
        QObject::connect(box, &QCheckBox::toggled, box,
                         [field](bool on) { kit::settings().set(field, on); });
        form_->addRow(QString(), box);
    }

private:
    template <class Value>
    static Value current(Value Preferences::* field) {
        return kit::settings().operator->()->*field;
    }
    template <class Control>
    Control* add(const QString& title, Control* control) {
        control->setAccessibleName(title);
        form_->addRow(title, control);
        return control;
    }

    QFormLayout* form_;
};

} // namespace

SettingsDialog::SettingsDialog(QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(kit::scaled(620), kit::scaled(530)).boundedTo(parent->size() * 0.94));
    (new QVBoxLayout(this))->setContentsMargins({});
    build();
}

void SettingsDialog::build() {
    setWindowTitle(tr("Settings"));
    auto* tabs = new QTabWidget;
    tabs->addTab(scrolling(generalPage()), tr("General"));
    tabs->addTab(new KeysPage, tr("Keys"));
    QPushButton* done = kit::button(tr("Done"), {}, kit::Role::Primary);
    connect(done, &QPushButton::clicked, this, &QDialog::accept);

    delete content_;
    content_ = new QWidget;
    auto* column = new QVBoxLayout(content_);
    column->addWidget(tabs);
    column->addWidget(done, 0, Qt::AlignRight);
    layout()->addWidget(content_);
    done->setDefault(true);
}

QWidget* SettingsDialog::generalPage() {
    auto* page = new QWidget;
    PreferenceForm form(page);

    form.section(tr("Text"));
    std::vector<std::pair<QString, QString>> languages{{tr("As the system"), ""}};
    for (const QString& code : kit::languages()) {
        languages.emplace_back(code == "en" ? "English" : QLocale(code).nativeLanguageName(), code);
    }
    form.choice(tr("Language"), &Preferences::language, languages);
    form.note(tr(
        "An editor, debug panel or arcade game that is open now changes in full the next time."));
    form.choice(tr("Text size"), &Preferences::textSize,
                {{tr("Small"), 90},
                 {tr("Normal"), 100},
                 {tr("Large"), 115},
                 {tr("Larger"), 130},
                 {tr("Largest"), 150}});

    form.section(tr("Motion"));
    form.choice(tr("Animation speed"), &Preferences::animationSpeed,
                {{tr("Slow"), 50},
                 {tr("Normal"), 100},
                 {tr("Fast"), 200},
                 {tr("Faster"), 400},
                 {tr("Fastest"), 800},
                 {tr("No animation"), 0}});
    form.flag(tr("Reduce motion: no gliding, flashing or shaking"), &Preferences::reducedMotion);

    form.section(tr("Sound"));
    const QSlider* effects = form.volume(tr("Effects"), &Preferences::effectsVolume);
    connect(effects, &QSlider::sliderReleased, page, [] { audio::play("capture"); });
    form.volume(tr("Music"), &Preferences::musicVolume);
    form.flag(tr("Mute"), &Preferences::muted);
    return page;
}

void SettingsDialog::changeEvent(QEvent* event) {
    QDialog::changeEvent(event);
    if (event->type() == QEvent::LanguageChange) {
        // Later, since the control that chose the language may still be at work.
        QMetaObject::invokeMethod(this, &SettingsDialog::build, Qt::QueuedConnection);
    }
}

} // namespace hexmarch::shell
