hexmarch_ui_library(kit hexmarch_base Qt6::Svg)
hexmarch_resources(hexmarch_kit art/icons/*.svg theme/*.qss)

# resources/translations/refresh keeps the .ts files up to date.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
qt_add_translation(compiled ${sources} OPTIONS -silent)
qt_add_resources(hexmarch_kit hexmarch_translations PREFIX /translations
                 BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
