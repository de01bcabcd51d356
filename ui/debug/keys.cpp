#include "ui/debug/keys.hpp"

namespace hexmarch::debug {

// They share the battle's scope because they share its keyboard.
const kit::Binding panelKey{"battle/debug", phrase("Debug panel"), phrase("Debug panel"), "F12"};
const kit::Binding hintKey{"battle/hint", phrase("Debug panel"), phrase("Hint"), "H"};
const kit::Binding pauseKey{"battle/debug-pause", phrase("Debug panel"), phrase("Pause or go on"),
                            "F5"};
const kit::Binding stepBackKey{"battle/debug-back", phrase("Debug panel"),
                               phrase("Step back a decision"), "Shift+F7"};
const kit::Binding stepHexKey{"battle/debug-hex", phrase("Debug panel"), phrase("Step a hex"),
                              "F6"};
const kit::Binding stepDecisionKey{"battle/debug-decision", phrase("Debug panel"),
                                   phrase("Step a decision"), "F7"};
const kit::Binding stepTurnKey{"battle/debug-turn", phrase("Debug panel"), phrase("Step a turn"),
                               "F8"};
const kit::Binding waveKey{"battle/debug-wave", phrase("Debug panel"),
                           phrase("Play the distance search as a wave"), "F9"};

} // namespace hexmarch::debug
