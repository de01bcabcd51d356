hexmarch_test(ai hexmarch_arena hexmarch_test_support GTest::gtest_main)
