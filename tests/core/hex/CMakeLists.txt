hexmarch_test(hex hexmarch_test_support rapidcheck Boost::headers GTest::gtest_main)
