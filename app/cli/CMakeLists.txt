add_executable(hexmarch-cli)
hexmarch_sources(hexmarch-cli)
target_compile_definitions(hexmarch-cli PRIVATE HEXMARCH_VERSION="${PROJECT_VERSION}")
target_link_libraries(hexmarch-cli PRIVATE hexmarch_arena hexmarch_arcade hexmarch_board CLI11::CLI11
                                           fmt::fmt)

if(HEXMARCH_QUICK)
  target_compile_options(hexmarch-cli PRIVATE -O0)
  target_precompile_headers(hexmarch-cli PRIVATE <CLI/CLI.hpp> <fmt/format.h> <nlohmann/json.hpp>
                            <tl/expected.hpp>)
endif()
