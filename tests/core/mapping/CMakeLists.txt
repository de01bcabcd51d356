hexmarch_test(mapping hexmarch_mapping hexmarch_io rapidcheck GTest::gtest_main)
