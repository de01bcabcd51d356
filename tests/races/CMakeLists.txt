# Under ThreadSanitizer, each test program is linked with this.
add_library(hexmarch_hand_overs OBJECT)
hexmarch_sources(hexmarch_hand_overs)
target_link_libraries(hexmarch_hand_overs PUBLIC Qt6::Core ${CMAKE_DL_LIBS})
