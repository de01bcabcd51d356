hexmarch_library(arena hexmarch_io hexmarch_mapping)
target_link_libraries(hexmarch_arena PRIVATE TBB::tbb)
target_compile_definitions(hexmarch_arena PRIVATE QT_NO_EMIT) # TBB has a function called emit.
