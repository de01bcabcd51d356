#pragma once

#include "core/base/phrase.hpp"

#include <tl/expected.hpp>

namespace hexmarch {

/// A value, or the reason that there is none in words for the user.
template <class Value = void>
using Result = tl::expected<Value, Phrase>;

inline tl::unexpected<Phrase> failure(Phrase why) {
    return tl::unexpected(std::move(why));
}

} // namespace hexmarch
