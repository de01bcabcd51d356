#pragma once

#include "core/base/result.hpp"

#include <cstdint>
#include <optional>
#include <span>

namespace hexmarch::ai {

/// Listed in tactics/weight.hpp. Other code goes by name, and so need not know the list.
enum class Weight : std::uint8_t;

struct WeightInfo {
    /// As in the weights file: "property".
    std::string_view name;
    /// One sentence, with its unit.
    Phrase description;
    int least = 0;
    int most = 0;
    /// How far `tune` varies it in a trial; 0 for one that it leaves alone.
    int step = 0;
    /// Whether only the general reads it.
    bool search = false;
};

/// The numbers that the captain and the general weigh things by. `io::standardWeights` has the
/// tuned values.
class Weights {
public:
    /// Each weight at its least.
    Weights();

    /// Every weight, in the order of `Weight`.
    static std::span<const WeightInfo> all();

    /// Nothing if there is no such weight.
    [[nodiscard]] std::optional<int> get(std::string_view name) const;
    /// Refuses an unknown name, or a value out of the weight's range.
    Result<> set(std::string_view name, std::int64_t value);

    int operator[](Weight weight) const { return values_[static_cast<int>(weight)]; }
    bool operator==(const Weights&) const = default;

private:
    std::vector<int> values_;
};

} // namespace hexmarch::ai
