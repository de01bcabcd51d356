#include "ui/kit/language.hpp"

#include "ui/kit/settings.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace hexmarch::kit {
namespace {

void installTranslator(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(qApp);
    translator->setObjectName(language());
    if (translator->load(name + "_" + language(), folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

void followLanguage() {
    const auto installed = qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly);
    if (!installed.isEmpty() && installed.first()->objectName() == language()) {
        return;
    }
    qDeleteAll(installed);
    installTranslator("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installTranslator("hexmarch", ":/translations");
}

} // namespace

QStringList languages() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList()) {
        codes << file.baseName().section('_', 1);
    }
    codes.removeDuplicates();
    return codes;
}

QString language() {
    const QStringList known = languages();
    for (const QString& wish :
         QStringList{settings()->language} + QLocale::system().uiLanguages()) {
        if (const QString code = wish.section('-', 0, 0); known.contains(code)) {
            return code;
        }
    }
    return "en";
}

void applyLanguage() {
    if (!qApp->findChild<QTranslator*>({}, Qt::FindDirectChildrenOnly)) {
        followLanguage();
        QObject::connect(&settings(), &Settings::changed, qApp, followLanguage);
    }
}

} // namespace hexmarch::kit
