hexmarch_ui_library(battle hexmarch_board hexmarch_audio hexmarch_arena Qt6::Charts)
