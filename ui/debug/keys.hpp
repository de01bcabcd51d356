#pragma once

#include "ui/kit/keys.hpp"

namespace hexmarch::debug {

extern const kit::Binding panelKey;
extern const kit::Binding hintKey;
extern const kit::Binding pauseKey;
extern const kit::Binding stepBackKey;
extern const kit::Binding stepHexKey;
extern const kit::Binding stepDecisionKey;
extern const kit::Binding stepTurnKey;
extern const kit::Binding waveKey;

} // namespace hexmarch::debug
