add_executable(hexmarch-bench)
hexmarch_sources(hexmarch-bench)
target_link_libraries(
  hexmarch-bench
  PRIVATE hexmarch_arena hexmarch_board hexmarch_test_support benchmark::benchmark Boost::headers
          $<TARGET_NAME_IF_EXISTS:hexmarch_debug> $<TARGET_NAME_IF_EXISTS:hexmarch_editor>
          $<TARGET_NAME_IF_EXISTS:hexmarch_arcade>)
