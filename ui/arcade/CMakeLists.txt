hexmarch_ui_library(arcade_ui hexmarch_arcade hexmarch_audio hexmarch_io Qt6::Svg)
hexmarch_resources(hexmarch_arcade_ui arcade/*.svg arcade/*.txt)
