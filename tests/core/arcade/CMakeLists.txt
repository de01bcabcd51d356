hexmarch_test(arcade hexmarch_arcade GTest::gtest_main)
