#pragma once

#include "core/ai/weights.hpp"

namespace hexmarch::ai {

/// weights.cpp names and describes each, in this order.
enum class Weight : std::uint8_t {
    Body,
    Capturer,
    Property,
    Production,
    Hq,
    Siege,
    Caution,
    Courage,
    Impatience,
    SharedDanger,
    LeastDanger,
    Concealment,
    Advance,
    Errand,
    FieldOfFire,
    Holding,
    InTheWay,
    Retreat,
    Repair,
    Prey,
    Intruder,
    Objective,
    EnemyProperty,
    RichProperty,
    GuardedProperty,
    Finish,
    BuyCapturer,
    BuyIndirect,
    BuyFlier,
    BuySpeed,
    BuyAnswer,
    BuyVariety,
    BuyRoom,
    BuyHorizon,
    BuyCarrier,
    BuySupplier,
    Savings,
    Chance,
    Instinct,
    Reply,
    FollowUp,
    Bait,
    Suspicion,
};

} // namespace hexmarch::ai
