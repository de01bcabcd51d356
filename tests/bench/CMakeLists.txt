add_executable(hexmarch-bench)
hexmarch_sources(hexmarch-bench)
target_link_libraries(hexmarch-bench PRIVATE hexmarch_shell hexmarch_test_support
                                             benchmark::benchmark Boost::headers)
