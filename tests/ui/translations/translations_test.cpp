#include "core/io/rules_file.hpp"
#include "ui/kit/language.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/text.hpp"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <gmock/gmock.h>

using namespace hexmarch;

namespace {

struct Message {
    QString context;
    QString source;
    QString translation;
    bool finished = false;
};

std::vector<Message> messagesOf(const QString& code) {
    QFile file("resources/translations/hexmarch_" + code + ".ts");
    EXPECT_TRUE(file.open(QIODevice::ReadOnly));
    QXmlStreamReader xml(&file);
    std::vector<Message> messages;
    Message message;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            message.context = xml.readElementText();
        } else if (xml.name() == u"source") {
            message.source = xml.readElementText();
        } else if (xml.name() == u"translation") {
            message.finished = !xml.attributes().hasAttribute("type");
            message.translation = xml.readElementText(QXmlStreamReader::IncludeChildElements);
            messages.push_back(message);
        }
    }
    EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
    return messages;
}

std::vector<std::string> matchesIn(const QString& text, const QRegularExpression& pattern) {
    std::vector<std::string> found;
    for (const auto& match : pattern.globalMatch(text)) {
        found.push_back(match.captured().toStdString());
    }
    return found;
}

class Translation : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override {
        kit::applyLanguage();
        kit::settings().set(&kit::Preferences::language, GetParam());
        ASSERT_GT(messages.size(), 1000);
    }
    void TearDown() override { kit::settings().set(kit::Preferences{}); }

    const std::vector<Message> messages = messagesOf(GetParam());
};

} // namespace

TEST_P(Translation, IsFinished) {
    for (const Message& message : messages) {
        EXPECT_TRUE(message.finished && !message.translation.isEmpty())
            << message.source.toStdString();
    }
}

TEST_P(Translation, KeepsPlaceholdersEmphasisAndFileFilters) {
    const QRegularExpression marks(R"(%L?[1-9n]|\*\*|\*\.\w+|;;)");
    for (const Message& message : messages) {
        EXPECT_THAT(matchesIn(message.translation, marks),
                    testing::UnorderedElementsAreArray(matchesIn(message.source, marks)))
            << message.source.toStdString();
    }
}

TEST_P(Translation, NeverRunsAPlaceholderIntoADigit) {
    // QString::arg would read "%1" and "2" as "%12".
    const QRegularExpression runOn(R"(%L?[1-9][0-9])");
    for (const Message& message : messages) {
        EXPECT_THAT(matchesIn(message.translation, runOn), testing::IsEmpty())
            << message.source.toStdString();
    }
}

TEST_P(Translation, IsWhatTheProgramShows) {
    for (const Message& message : messages) {
        EXPECT_EQ(QCoreApplication::translate(message.context.toUtf8(), message.source.toUtf8())
                      .toStdString(),
                  message.translation.toStdString());
    }
}

TEST_P(Translation, CoversTheStandardUnits) {
    for (const rules::UnitType& type : io::standardRules().units) {
        EXPECT_NE(kit::content(type.title).toStdString(), type.title);
    }
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, Translation, testing::Values("ja"));
