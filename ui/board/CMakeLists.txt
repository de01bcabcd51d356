hexmarch_ui_library(board hexmarch_kit hexmarch_rules Qt6::Svg)
hexmarch_resources(hexmarch_board art/badges/*.svg art/buildings/*.svg art/effects/*.svg
                   art/emblems/*.svg art/terrain/*.svg art/units/*.svg)

if(HEXMARCH_QUICK)
  # These touch every pixel or every hex, and are too slow to play with unoptimised.
  file(GLOB hot CONFIGURE_DEPENDS land/*.cpp art/sprites.cpp art/drawing.cpp layers/wash.cpp scene.cpp)
  set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()
