hexmarch_ui_library(kit hexmarch_base Qt6::Svg Qt6::Concurrent)
hexmarch_resources(hexmarch_kit art/icons/*.svg theme/*.qss)
