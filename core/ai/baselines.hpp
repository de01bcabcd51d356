#pragma once

#include "core/ai/player.hpp"

namespace hexmarch::ai {

/// Only ends its turn.
class Idle : public Player {
public:
    Decision decide(const rules::PlayerView& view, Plan& plan, const Request& request) override;
};

/// Plays any legal order, each as likely as the next.
class RandomPlayer : public Player {
public:
    Decision decide(const rules::PlayerView& view, Plan& plan, const Request& request) override;
};

} // namespace hexmarch::ai
