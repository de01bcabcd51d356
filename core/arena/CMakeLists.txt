hexmarch_library(arena hexmarch_io hexmarch_mapping)
target_link_libraries(hexmarch_arena PRIVATE TBB::tbb)
