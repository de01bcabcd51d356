#pragma once

#include "core/rules/state.hpp"
#include "ui/debug/model/subject.hpp"

#include <QString>

namespace hexmarch::debug {

using hex::Hex;

/// "12,4"
QString placeText(Hex hex);

/// "Infantry 7 captures at 12,4". `unit` is the one that the order moves, as it stood before.
QString orderText(const rules::Order& order, const rules::Unit* unit, const rules::Ruleset& rules);
QString orderText(const rules::Order& order, const rules::State& before);
/// The order, and where it leads if that lies further on.
QString candidateText(const ai::Candidate& candidate, const rules::State& before);

/// One sentence on a decision. An outside bot's reason need not say what was done, so it comes
/// after the order.
QString sentenceOf(const QString& order, const Phrase& why, const Mind& mind);

QString actionTitle(rules::Action action);
QString actionIconName(rules::Action action);

/// "▲ Red"
QString sideText(const rules::Battlefield& field, rules::PlayerId player);

/// The name that a player gave a term, a layer or a phase, as a heading.
QString titleOf(const std::string& name);

/// "+1,200"
QString signedText(qint64 value);

} // namespace hexmarch::debug
