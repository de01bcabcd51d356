hexmarch_ui_library(debug hexmarch_battle hexmarch_arena hexmarch_mapping Qt6::Charts)
