hexmarch_ui_library(battle hexmarch_board hexmarch_audio Qt6::Charts)
set_target_properties(hexmarch_battle PROPERTIES AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
target_include_directories(hexmarch_battle BEFORE PRIVATE /tmp/team/shots/battle/stub)
