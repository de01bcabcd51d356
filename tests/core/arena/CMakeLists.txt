hexmarch_test(arena hexmarch_arena hexmarch_test_support GTest::gtest_main)
