#pragma once

#include <span>
#include <string>
#include <vector>

namespace hexmarch::fuzz {

struct Harness {
    std::string_view name;
    /// Whether the reader accepted the input. Throws if it accepted what it should not have.
    bool (*run)(std::string_view input);
    /// Inputs that it accepts.
    std::vector<std::string> (*seeds)();
};

std::span<const Harness> harnesses();

} // namespace hexmarch::fuzz
