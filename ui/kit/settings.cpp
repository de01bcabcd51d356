#include "ui/kit/settings.hpp"

#include "ui/kit/settings_format.hpp"

#include <QCoreApplication>
#include <QSettings>

#include <algorithm>

namespace hexmarch::kit {
namespace {

/// Visits each preference with its name in the settings file.
template <class Visit>
void forEachPreference(Preferences& all, Visit visit) {
    visit("animationSpeed", all.animationSpeed);
    visit("reducedMotion", all.reducedMotion);
    visit("textSize", all.textSize);
    visit("effectsVolume", all.effectsVolume);
    visit("musicVolume", all.musicVolume);
    visit("muted", all.muted);
    visit("language", all.language);
}

Preferences withinLimits(Preferences all) {
    all.animationSpeed = all.animationSpeed == 0 ? 0 : std::clamp(all.animationSpeed, 25, 800);
    all.textSize = std::clamp(all.textSize, 80, 150);
    all.effectsVolume = std::clamp(all.effectsVolume, 0, 100);
    all.musicVolume = std::clamp(all.musicVolume, 0, 100);
    return all;
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(adoptSettingsFormat)

Settings::Settings() {
    const QSettings file;
    forEachPreference(now_, [&]<class Value>(const char* name, Value& value) {
        value = file.value(name, value).template value<Value>();
    });
    now_ = withinLimits(now_);
}

void Settings::set(const Preferences& next) {
    if (withinLimits(next) == now_) {
        return;
    }
    now_ = withinLimits(next);
    QVariantMap values;
    forEachPreference(now_, [&](const char* name, const auto& value) { values[name] = value; });
    store(values);
    emit changed();
}

void Settings::store(const QVariantMap& values) {
    QSettings file;
    for (const auto& [key, value] : values.asKeyValueRange()) {
        value.isValid() ? file.setValue(key, value) : file.remove(key);
    }
    file.sync();
    const bool failed = file.status() == QSettings::AccessError;
    if (!std::exchange(failing_, failed) && failed) {
        emit notSaved(file.fileName());
    }
}

int Settings::duration(int milliseconds) const {
    return now_.animationSpeed == 0 ? 0 : milliseconds * 100 / now_.animationSpeed;
}

Settings& settings() {
    static Settings instance;
    return instance;
}

} // namespace hexmarch::kit
