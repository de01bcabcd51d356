hexmarch_ui_library(kit hexmarch_base Qt6::Svg Qt6::Concurrent)
