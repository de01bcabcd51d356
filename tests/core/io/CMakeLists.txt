hexmarch_test(io hexmarch_io GTest::gtest_main)
