#include "ui/kit/files.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/job.hpp"
#include "ui/kit/keys.hpp"
#include "ui/kit/language.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QSemaphore>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QTextDocument>
#include <gtest/gtest.h>
#include <sys/resource.h>

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <fstream>
#include <thread>

using namespace hexmarch;
using namespace hexmarch::kit;

namespace {

const Binding jumpKey{"test/jump", phrase("Test"), phrase("Jump"), "J; Ctrl+K"};

class Kit : public testing::Test {
protected:
    void SetUp() override {
        applyTheme();
        applyLanguage();
    }
    void TearDown() override { settings().set({}); }
};

int waitUntilStopped(const Job::Control& job) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, job.stop(), [] { return false; });
    return 0;
}

TEST_F(Kit, KeepsSettingsBetweenRunsAndWithinTheirLimits) {
    settings().set(&Preferences::musicVolume, 35);
    QSettings().setValue("animationSpeed", -4);
    const Settings nextRun;
    EXPECT_EQ(nextRun->musicVolume, 35);
    EXPECT_EQ(nextRun->animationSpeed, 25);
}

TEST_F(Kit, EachKindOfSettingComesBackFromItsFile) {
    const QVariantMap values{{"a/bytes", QByteArray("\0\xff", 2)},
                             {"a/list", QStringList{"川, 1"}},
                             {"flag", true},
                             {"number", 7}};
    settings().store(values);
    // Under another name, since Qt remembers what it has written.
    const QTemporaryDir folder;
    ASSERT_TRUE(QFile::copy(QSettings().fileName(), folder.filePath("copy")));
    const QSettings copy(folder.filePath("copy"), QSettings::defaultFormat());
    for (const auto& [key, value] : values.asKeyValueRange()) {
        QVariant read = copy.value(key);
        EXPECT_TRUE(read.convert(value.metaType()) && read == value) << key.toStdString();
    }
}

TEST_F(Kit, SettingsThatOutgrowTheDiskAreReportedAndTheOldOnesKept) {
    settings().store({{"long", QString(1000, 'a')}});
    const qint64 size = QFileInfo(QSettings().fileName()).size();
    const QSignalSpy complaints(&settings(), &Settings::notSaved);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{500, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    settings().store({{"long", QString(1000, 'b')}});
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    EXPECT_EQ(complaints.size(), 1);
    EXPECT_EQ(QFileInfo(QSettings().fileName()).size(), size);
}

TEST_F(Kit, TextSizeReachesLabelsThatExistAlready) {
    const std::unique_ptr<QLabel> plain(label("Day 1"));
    const std::unique_ptr<QLabel> heading(label("Day 1", Role::Heading));
    const std::pair before(plain->sizeHint().width(), heading->sizeHint().width());
    settings().set(&Preferences::textSize, 150);
    QCoreApplication::processEvents();
    EXPECT_GT(plain->sizeHint().width(), before.first * 1.3);
    EXPECT_GT(heading->sizeHint().width(), before.second * 1.3);
}

TEST_F(Kit, AnActionFollowsItsRebinding) {
    QWidget window;
    int jumps = 0;
    QObject::connect(jumpKey.action(&window), &QAction::triggered, [&] { ++jumps; });
    window.show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window, 30'000));
    QTest::keyClick(&window, Qt::Key_J);
    jumpKey.rebind({Qt::Key_H});
    QTest::keyClick(&window, Qt::Key_J);
    EXPECT_EQ(jumps, 1);
    QTest::keyClick(&window, Qt::Key_H);
    EXPECT_EQ(jumps, 2);
    EXPECT_EQ(Binding("test/jump", {}, {}, "J").keyText(), "H");
    jumpKey.rebind(jumpKey.defaults());
}

TEST_F(Kit, AnActionFollowsTheLanguage) {
    const Binding key{"test/help", phrase("Test"), phrase("Help"), "F1"};
    QWidget window;
    const QAction* action = key.action(&window);
    settings().set(&Preferences::language, "ja");
    QCoreApplication::processEvents();
    EXPECT_EQ(action->text(), "ヘルプ");
}

TEST_F(Kit, MarkupFromAFileStaysText) {
    const QString name = "<b>Ford</b> & <img src=x>";
    QTextDocument tip;
    tip.setHtml(plainTip(name));
    EXPECT_EQ(tip.toPlainText(), name);
    EXPECT_EQ(std::unique_ptr<QLabel>(label(name))->textFormat(), Qt::PlainText);
    EXPECT_TRUE(std::unique_ptr<QPushButton>(button("Salt &Pepper"))->shortcut().isEmpty());
}

TEST_F(Kit, EveryIconDrawsSomething) {
    const QFileInfoList files = QDir(":/art/icons").entryInfoList();
    ASSERT_FALSE(files.isEmpty());
    for (const QFileInfo& file : files) {
        const QImage image = icon(file.baseName()).pixmap(24).toImage();
        QImage blank = image;
        blank.fill(Qt::transparent);
        EXPECT_NE(image, blank) << file.baseName().toStdString();
    }
}

TEST_F(Kit, SpeaksJapaneseInPhrasesAndContentButLeavesAUsersTextAlone) {
    settings().set(&Preferences::language, "ja");
    EXPECT_EQ(text(phrase("Help")), "ヘルプ");
    EXPECT_EQ(text(verbatim("Help")), "Help");
    EXPECT_NE(content("Twin Fords"), "Twin Fords");
    EXPECT_EQ(content("My own map"), "My own map");
    settings().set(&Preferences::language, "en");
    EXPECT_EQ(text(phrase("Help")), "Help");
}

TEST_F(Kit, AJobHandsItsResultToTheUiThread) {
    QObject owner;
    std::optional<std::pair<int, std::thread::id>> got;
    Job::run(
        &owner, [](const auto&) { return 42; },
        [&](int value) { got = {value, std::this_thread::get_id()}; });
    ASSERT_TRUE(QTest::qWaitFor([&] { return got.has_value(); }, 30'000));
    EXPECT_EQ(*got, std::pair(42, std::this_thread::get_id()));
}

TEST_F(Kit, CancelStopsASlowJobAndDropsItsResult) {
    QWidget window;
    window.show();
    bool done = false;
    const QPointer job = Job::run(&window, waitUntilStopped, [&](int) { done = true; });
    job->showProgress(&window, "Working");
    auto* box = window.findChild<QDialog*>("progress");
    ASSERT_TRUE(QTest::qWaitFor([&] { return box->isVisible(); }, 30'000));
    QTest::mouseClick(box->findChild<QPushButton*>(), Qt::LeftButton);
    EXPECT_TRUE(QTest::qWaitFor([&] { return job.isNull(); }, 30'000));
    EXPECT_FALSE(done);
}

TEST_F(Kit, AnOwnerGoesWithoutWaitingForWorkThatCannotStop) {
    const auto release = std::make_shared<QSemaphore>();
    const auto returned = std::make_shared<std::atomic<bool>>();
    bool heard = false;
    auto owner = std::make_unique<QObject>();
    Job::run(
        owner.get(),
        [=, &heard](const Job::Control& job) {
            const bool released = release->tryAcquire(1, 30'000);
            job.post([&] { heard = true; });
            return *returned = released;
        },
        [&](bool) { heard = true; });
    owner.reset();
    release->release();
    ASSERT_TRUE(QTest::qWaitFor([&] { return returned->load(); }, 30'000));
    QCoreApplication::processEvents();
    EXPECT_FALSE(heard);
}

TEST_F(Kit, ACommandsResultWaitsUntilAQuestionIsAnswered) {
    QWidget window;
    window.show();
    bool done = false;
    Job::run(
        &window, [](const auto&) { return 0; }, [&](int) { done = true; })
        ->showProgress(&window, "Working");
    QObject::connect(window.findChild<QDialog*>("progress"), &QObject::destroyed, &window,
                     [&] { window.findChild<QDialog*>("message")->reject(); });
    ask(&window, "Go on?", {}, {"Yes", "No"});
    EXPECT_FALSE(done);
    EXPECT_TRUE(QTest::qWaitFor([&] { return done; }, 30'000));
}

TEST_F(Kit, SlowWorkInTheBackgroundShowsABarAndTakesNoInput) {
    QWidget window;
    window.show();
    Job* job = Job::run(&window, waitUntilStopped, [](int) {});
    job->showBusy(&window);
    const QPointer bar = window.findChild<QWidget*>("busy");
    ASSERT_TRUE(QTest::qWaitFor([&] { return bar->isVisible(); }, 30'000));
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    job->cancel();
    EXPECT_FALSE(bar->isVisible());
}

TEST_F(Kit, AnExportGetsItsExtensionEvenAfterADot) {
    const QTemporaryDir folder;
    QWidget window;
    window.show();
    exportFile(&window, {"Notes", "notes", "txt"},
               [](const std::filesystem::path& path, const auto&) {
                   std::ofstream(path) << "x";
                   return Result<>();
               });
    window.findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath("Ford 1.5"));
    window.findChild<QDialog*>()->accept();
    ASSERT_TRUE(
        QTest::qWaitFor([&] { return window.findChild<QLabel*>("toast") != nullptr; }, 30'000));
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files), QStringList{"Ford 1.5.txt"});
}

} // namespace
