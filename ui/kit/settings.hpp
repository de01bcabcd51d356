#pragma once

#include <QObject>
#include <QString>
#include <QVariantMap>

namespace hexmarch::kit {

struct Preferences {
    /// Percent of the usual speed, from 25 to 800; 0 shows every move at once.
    int animationSpeed = 100;
    /// No gliding, flashing, shaking or floating.
    bool reducedMotion = false;
    /// Percent, from 80 to 150.
    int textSize = 100;
    /// From 0 to 100.
    int effectsVolume = 80;
    int musicVolume = 50;
    bool muted = false;
    /// "en" or "ja"; empty follows the system.
    QString language;
    bool operator==(const Preferences&) const = default;
};

/// The player's preferences, kept between runs: `settings()->muted`. What only one screen
/// remembers goes in a plain `QSettings`, under that screen's name.
class Settings : public QObject {
    Q_OBJECT

public:
    Settings();

    const Preferences* operator->() const { return &now_; }

    /// `settings().set(&Preferences::muted, true)`
    template <class Value>
    void set(Value Preferences::* field, const std::type_identity_t<Value>& value) {
        Preferences next = now_;
        next.*field = value;
        set(next);
    }
    void set(const Preferences& next);

    /// Writes choices that the player would miss, and signals `notSaved` if that fails. A null
    /// value removes its key.
    void store(const QVariantMap& values);

    /// How long an animation of this usual length lasts; 0 when there are to be none.
    [[nodiscard]] int duration(int milliseconds) const;

signals:
    void changed();
    void keysChanged();
    /// Not again until a write has worked.
    void notSaved(const QString& file);

private:
    Preferences now_;
    bool failing_ = false;
};

Settings& settings();

} // namespace hexmarch::kit
