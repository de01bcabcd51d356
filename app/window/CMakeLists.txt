add_executable(hexmarch)
hexmarch_sources(hexmarch)
target_link_libraries(hexmarch PRIVATE hexmarch_shell)
target_compile_definitions(hexmarch PRIVATE HEXMARCH_VERSION="${PROJECT_VERSION}")
