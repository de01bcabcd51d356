#include <QApplication>
#include <QTemporaryDir>
#include <gtest/gtest.h>

// Window tests need no display, and keep away from the player's own saves and settings.
int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_CACHE_HOME", home.filePath("cache").toUtf8());
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariable("HEXMARCH_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("PULSE_SERVER", home.filePath("no-sound").toUtf8());
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("hexmarch");
    QApplication::setApplicationName("hexmarch");
    return RUN_ALL_TESTS();
}
