#include "ui/kit/text.hpp"

#include <QCoreApplication>
#include <QLocale>

namespace hexmarch::kit {

QString text(const Phrase& words) {
    return QString::fromStdString(
        words.text([](const std::string& pattern) { return content(pattern).toStdString(); }));
}

QString content(const std::string& words) {
    // Phrases have no context: the English text alone is the key.
    return QCoreApplication::translate("", words.c_str());
}

QString number(qint64 value) {
    return QLocale(QLocale::English).toString(value);
}

QString plainTip(const QString& words) {
    return words.isEmpty() ? words
                           : "<p style='white-space: pre-wrap'>" + words.toHtmlEscaped() + "</p>";
}

QString plainCaption(QString words) {
    return words.replace('&', "&&");
}

std::filesystem::path toPath(const QString& name) {
    return name.toStdString();
}

QString fromPath(const std::filesystem::path& path) {
    return QString::fromStdString(path.string());
}

} // namespace hexmarch::kit
