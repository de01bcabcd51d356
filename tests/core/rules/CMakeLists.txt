hexmarch_test(rules hexmarch_test_support rapidcheck GTest::gtest_main)
