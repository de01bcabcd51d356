hexmarch_library(window_test_main Qt6::Widgets Qt6::Test GTest::gtest)
