#include "ui/kit/settings_format.hpp"

#include <QFileDevice>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace hexmarch::kit {
namespace {

/// JSON has no bytes, so they go in an object with this one key.
constexpr QLatin1StringView bytesKey("base64");

/// A damaged file counts as an empty one.
bool readSettings(QIODevice& file, QSettings::SettingsMap& values) {
    const QJsonObject all = QJsonDocument::fromJson(file.readAll()).object();
    for (const QString& key : all.keys()) {
        const QJsonValue value = all[key];
        values[key] = value.isObject()
                          ? QByteArray::fromBase64(value[bytesKey].toString().toLatin1())
                          : value.toVariant();
    }
    return true;
}

bool writeSettings(QIODevice& file, const QSettings::SettingsMap& values) {
    QJsonObject all;
    for (const auto& [key, value] : values.asKeyValueRange()) {
        all[key] =
            value.typeId() == QMetaType::QByteArray
                ? QJsonObject{{bytesKey, QString::fromLatin1(value.toByteArray().toBase64())}}
                : QJsonValue::fromVariant(value);
    }
    const QByteArray text = QJsonDocument(all).toJson();
    return file.write(text) == text.size() && qobject_cast<QFileDevice*>(&file)->flush();
}

} // namespace

void adoptSettingsFormat() {
    static const QSettings::Format json =
        QSettings::registerFormat("json", readSettings, writeSettings);
    QSettings::setDefaultFormat(json);
}

} // namespace hexmarch::kit
