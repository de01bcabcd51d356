hexmarch_test(cli hexmarch_io GTest::gtest_main)
add_dependencies(test_cli hexmarch-cli)
