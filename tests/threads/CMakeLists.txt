# `./run races` builds this one program again under ThreadSanitizer.
hexmarch_test(threads hexmarch_arena hexmarch_test_support GTest::gtest_main)
