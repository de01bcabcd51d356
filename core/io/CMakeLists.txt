hexmarch_library(io hexmarch_ai Qt6::Core nlohmann_json::nlohmann_json)
target_link_libraries(hexmarch_io PRIVATE QuaZip::QuaZip tomlplusplus::tomlplusplus fmt::fmt
                                          ZLIB::ZLIB zstd::libzstd_shared)
hexmarch_resources(hexmarch_io rules/*.toml ai/*.toml)
