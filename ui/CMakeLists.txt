if(HEXMARCH_QUICK)
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(hexmarch_ui_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  target_link_libraries(hexmarch_ui_headers PRIVATE Qt6::Widgets)
  target_compile_options(hexmarch_ui_headers PRIVATE -O0)
  target_precompile_headers(
    hexmarch_ui_headers PRIVATE <algorithm> <filesystem> <functional> <map> <memory> <optional>
    <ranges> <span> <stop_token> <variant> <tl/expected.hpp> <QApplication> <QBoxLayout> <QDialog>
    <QFile> <QLabel> <QListWidget> <QMouseEvent> <QPainter> <QPainterPath> <QPushButton> <QTimer>)
endif()

# A library of widgets: hexmarch_library with Qt's code generator.
function(hexmarch_ui_library name)
  hexmarch_library(${name} Qt6::Widgets ${ARGN})
  set_target_properties(hexmarch_${name} PROPERTIES AUTOMOC ON)
  if(HEXMARCH_QUICK)
    target_compile_options(hexmarch_${name} PRIVATE -O0)
    target_precompile_headers(hexmarch_${name} REUSE_FROM hexmarch_ui_headers)
  endif()
endfunction()

hexmarch_subfolders()
