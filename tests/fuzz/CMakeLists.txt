# The tests run each harness over its seeds and a few mutations. With HEXMARCH_FUZZ, and clang, the
# same harnesses also become a libFuzzer program: see docs/file-formats.md.
hexmarch_test(fuzz hexmarch_arena hexmarch_arcade GTest::gtest_main)

option(HEXMARCH_FUZZ "Build hexmarch-fuzz" OFF)
if(HEXMARCH_FUZZ)
  add_executable(hexmarch-fuzz harnesses.cpp libfuzzer.cpp)
  target_link_libraries(hexmarch-fuzz PRIVATE hexmarch_arena hexmarch_arcade)
  target_link_options(hexmarch-fuzz PRIVATE -fsanitize=fuzzer)
endif()
