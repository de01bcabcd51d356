add_executable(hexmarch-league)
hexmarch_sources(hexmarch-league)
target_link_libraries(hexmarch-league PRIVATE hexmarch_arena hexmarch_io CLI11::CLI11 fmt::fmt)
