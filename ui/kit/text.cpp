#include "ui/kit/text.hpp"

#include <QCoreApplication>
#include <QLocale>

namespace hexmarch::kit {

QString text(const Phrase& words) {
    return QString::fromStdString(
        words.text([](const std::string& pattern) { return content(pattern).toStdString(); }));
}

QString content(const std::string& words) {
    // Phrases and the texts of files share one context, so the English alone is the key.
    return QCoreApplication::translate("Words", words.c_str());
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

} // namespace hexmarch::kit
