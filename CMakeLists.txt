cmake_minimum_required(VERSION 3.25)
project(
  Hexmarch
  VERSION 0.1.0
  DESCRIPTION "A turn-based war over towns on a hex map"
  LANGUAGES CXX)

option(HEXMARCH_TESTS "Build the tests and benchmarks" OFF)
option(HEXMARCH_WERROR "Treat warnings as errors" OFF)
option(HEXMARCH_RACES "Show Qt's hand-overs between threads to ThreadSanitizer" OFF)
option(HEXMARCH_QUICK "Compile the window unoptimised, with precompiled headers" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# Given the compiler's macros, the moc of Qt 6.4 reads into <concepts> and cannot parse it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

find_program(CCACHE ccache)
if(CCACHE)
  # With a base folder, a second checkout reuses what the first compiled.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_INODECACHE=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Multimedia Charts LinguistTools)
find_package(QuaZip-Qt6 1.4 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_FOREACH)
# Designated initialisers leave out fields on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${HEXMARCH_WERROR}>:-Werror>)

# Gives TARGET every source file in the current folder and below.
function(hexmarch_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
  target_sources(${target} PRIVATE ${sources})
endfunction()

# Makes the current folder the library hexmarch_NAME, which may use the libraries that follow.
function(hexmarch_library name)
  add_library(hexmarch_${name} STATIC)
  hexmarch_sources(hexmarch_${name})
  target_link_libraries(hexmarch_${name} PUBLIC ${ARGN})
endfunction()

# Compiles the files in resources/ that match the patterns into TARGET, as ":/PATH".
function(hexmarch_resources target)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  qt_add_resources(${target} ${target}_files PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                   FILES ${files})
endfunction()

# Adds each folder here that has a CMakeLists.txt.
function(hexmarch_subfolders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(HEXMARCH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
