hexmarch_ui_library(shell hexmarch_debug hexmarch_editor hexmarch_arcade_ui)
hexmarch_resources(hexmarch_shell art/title/*.svg)
