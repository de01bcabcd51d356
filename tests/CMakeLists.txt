find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(Boost REQUIRED)

if(HEXMARCH_QUICK)
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(hexmarch_test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  target_link_libraries(hexmarch_test_headers PRIVATE GTest::gmock)
  target_compile_options(hexmarch_test_headers PRIVATE -O0)
  target_precompile_headers(hexmarch_test_headers PRIVATE <algorithm> <filesystem> <ranges> <span>
                            <variant> <gmock/gmock.h> <gtest/gtest.h> <tl/expected.hpp>)
endif()

# Makes the current folder the test program test_NAME, linked with the libraries that follow.
function(hexmarch_test name)
  add_executable(test_${name})
  hexmarch_sources(test_${name})
  target_link_libraries(test_${name} PRIVATE ${ARGN} GTest::gmock)
  # In a folder built as one unit, g++ takes each file for a header and objects to its fixtures.
  target_compile_options(test_${name} PRIVATE -O0 -fPIC
                                              $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test)
  if(HEXMARCH_RACES)
    target_link_libraries(test_${name} PRIVATE hexmarch_hand_overs)
  endif()
  if(HEXMARCH_QUICK)
    target_precompile_headers(test_${name} REUSE_FROM hexmarch_test_headers)
  endif()
  # Tests name the project's files relative to its root.
  add_test(NAME ${name} COMMAND test_${name} --gtest_brief=1
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

hexmarch_subfolders()
