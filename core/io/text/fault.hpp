#pragma once

#include "core/base/result.hpp"

#include <span>

namespace hexmarch::io {

/// What a reader throws from deep inside a file. `attempt` turns it into a `Result`, so it never
/// reaches the reader's caller.
struct Fault {
    Phrase why;
};

[[noreturn]] void refuse(Phrase why);
[[noreturn]] void refuseAt(int line, const Phrase& why);

/// "line 7: ..."
Phrase atLine(int line, const Phrase& why);
/// For an error in text that the user never saw.
Phrase withoutLine(const Phrase& error);

template <class Read>
auto attempt(Read read) -> Result<decltype(read())> {
    try {
        if constexpr (std::is_void_v<decltype(read())>) {
            read();
            return {};
        } else {
            return read();
        }
    } catch (Fault& fault) {
        return failure(std::move(fault.why));
    }
}

/// The value, or else its error as a `Fault`.
template <class Value>
Value orRefuse(Result<Value> result) {
    if (!result) {
        refuse(std::move(result.error()));
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*result);
    }
}

/// Refuses a file whose format number is past the one that this version writes.
void requireKnownFormat(std::int64_t format, int known);
/// Refuses a map with no hexes, or with a side past the limit.
void requireMapSize(std::int64_t width, std::int64_t height);
[[noreturn]] void refuseDeepNesting();
[[noreturn]] void refuseTooManyValues();

} // namespace hexmarch::io
