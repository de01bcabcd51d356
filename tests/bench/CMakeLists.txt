add_executable(hexmarch-bench)
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.hpp)
target_sources(hexmarch-bench PRIVATE ${sources})
target_link_libraries(hexmarch-bench PRIVATE hexmarch_shell hexmarch_test_support
                                             benchmark::benchmark Boost::headers)

hexmarch_subfolders()
