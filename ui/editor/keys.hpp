#pragma once

#include "ui/kit/keys.hpp"

#include <array>

/// The editor's commands and their usual keys.
namespace hexmarch::editor::key {

inline const kit::Binding newMap{"editor/new", phrase("Editor"), phrase("New map…"), "Ctrl+N"};
inline const kit::Binding generate{"editor/generate", phrase("Editor"), phrase("Generate a map…"),
                                   "Ctrl+G"};
inline const kit::Binding save{"editor/save", phrase("Editor"), phrase("Save"), "Ctrl+S"};
inline const kit::Binding saveAs{"editor/save_as", phrase("Editor"), phrase("Save as…"),
                                 "Ctrl+Shift+S"};
inline const kit::Binding close{"editor/close", phrase("Editor"), phrase("Close the map"),
                                "Ctrl+W"};
inline const kit::Binding nextMap{"editor/next_map", phrase("Editor"), phrase("Next map"),
                                  "Ctrl+Tab"};
inline const kit::Binding undo{"editor/undo", phrase("Editor"), phrase("Undo"), "Ctrl+Z"};
inline const kit::Binding redo{"editor/redo", phrase("Editor"), phrase("Redo"),
                               "Ctrl+Y; Ctrl+Shift+Z"};
inline const kit::Binding cut{"editor/cut", phrase("Editor"), phrase("Cut"), "Ctrl+X"};
inline const kit::Binding copy{"editor/copy", phrase("Editor"), phrase("Copy"), "Ctrl+C"};
inline const kit::Binding paste{"editor/paste", phrase("Editor"), phrase("Paste"), "Ctrl+V"};
inline const kit::Binding erase{"editor/delete", phrase("Editor"), phrase("Delete"),
                                "Del; Backspace"};
inline const kit::Binding selectAll{"editor/select_all", phrase("Editor"), phrase("Select all"),
                                    "Ctrl+A"};
inline const kit::Binding cancel{"editor/cancel", phrase("Editor"), phrase("Cancel or deselect"),
                                 "Esc"};
inline const kit::Binding reflect{"editor/reflect", phrase("Editor"),
                                  phrase("Copy the selection by symmetry"), "Ctrl+D"};
inline const kit::Binding flipAcross{"editor/flip_across", phrase("Editor"),
                                     phrase("Flip left to right"), "X"};
inline const kit::Binding flipDown{"editor/flip_down", phrase("Editor"),
                                   phrase("Flip top to bottom"), "Y"};
inline const kit::Binding turnRight{"editor/turn_right", phrase("Editor"), phrase("Turn clockwise"),
                                    "Z"};
inline const kit::Binding turnLeft{"editor/turn_left", phrase("Editor"),
                                   phrase("Turn anticlockwise"), "Shift+Z"};
inline const kit::Binding settings{"editor/map_settings", phrase("Editor"), phrase("Map settings…"),
                                   "Ctrl+E"};
inline const kit::Binding resize{"editor/resize", phrase("Editor"), phrase("Resize…"), "Ctrl+R"};
inline const kit::Binding grid{"editor/grid", phrase("Editor"), phrase("Grid"), "G"};
inline const kit::Binding brush{"editor/brush", phrase("Editor"), phrase("Brush"), "B"};
inline const kit::Binding line{"editor/line", phrase("Editor"), phrase("Line"), "L"};
inline const kit::Binding road{"editor/road", phrase("Editor"), phrase("Road"), "R"};
inline const kit::Binding fill{"editor/fill", phrase("Editor"), phrase("Fill"), "F"};
inline const kit::Binding picker{"editor/picker", phrase("Editor"), phrase("Picker"), "I"};
inline const kit::Binding eraser{"editor/eraser", phrase("Editor"), phrase("Eraser"), "E"};
inline const kit::Binding select{"editor/select", phrase("Editor"), phrase("Select and move"),
                                 "S; V"};
inline const kit::Binding smaller{"editor/smaller", phrase("Editor"), phrase("Smaller brush"), "["};
inline const kit::Binding larger{"editor/larger", phrase("Editor"), phrase("Larger brush"), "]"};
inline const kit::Binding symmetry{"editor/symmetry", phrase("Editor"), phrase("Next symmetry"),
                                   "M"};
inline const kit::Binding previousPaint{"editor/previous_paint", phrase("Editor"),
                                        phrase("Previous picture in the palette"), "Q"};
inline const kit::Binding nextPaint{"editor/next_paint", phrase("Editor"),
                                    phrase("Next picture in the palette"), "W"};
inline const kit::Binding neutral{"editor/neutral", phrase("Editor"), phrase("Paint for nobody"),
                                  "N"};
inline const kit::Binding act{"editor/act", phrase("Editor"), phrase("Use the tool at the cursor"),
                              "Return; Enter; Space"};

/// In the order of `hex::directions`.
inline const std::array<kit::Binding, 6> cursor{{
    {"editor/cursor_n", phrase("Editor"), phrase("Cursor up"), "Shift+W"},
    {"editor/cursor_ne", phrase("Editor"), phrase("Cursor up and right"), "Shift+E"},
    {"editor/cursor_se", phrase("Editor"), phrase("Cursor down and right"), "Shift+D"},
    {"editor/cursor_s", phrase("Editor"), phrase("Cursor down"), "Shift+S"},
    {"editor/cursor_sw", phrase("Editor"), phrase("Cursor down and left"), "Shift+A"},
    {"editor/cursor_nw", phrase("Editor"), phrase("Cursor up and left"), "Shift+Q"},
}};

inline const std::array<kit::Binding, 9> player{{
    {"editor/player_1", phrase("Editor"), phrase("Paint for player %1").with(1), "1"},
    {"editor/player_2", phrase("Editor"), phrase("Paint for player %1").with(2), "2"},
    {"editor/player_3", phrase("Editor"), phrase("Paint for player %1").with(3), "3"},
    {"editor/player_4", phrase("Editor"), phrase("Paint for player %1").with(4), "4"},
    {"editor/player_5", phrase("Editor"), phrase("Paint for player %1").with(5), "5"},
    {"editor/player_6", phrase("Editor"), phrase("Paint for player %1").with(6), "6"},
    {"editor/player_7", phrase("Editor"), phrase("Paint for player %1").with(7), "7"},
    {"editor/player_8", phrase("Editor"), phrase("Paint for player %1").with(8), "8"},
    {"editor/player_9", phrase("Editor"), phrase("Paint for player %1").with(9), "9"},
}};

} // namespace hexmarch::editor::key
