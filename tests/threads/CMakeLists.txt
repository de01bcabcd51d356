# `./run races` builds this again under ThreadSanitizer, with the tests of the window's threads.
hexmarch_test(threads hexmarch_arena hexmarch_test_support GTest::gtest_main)
