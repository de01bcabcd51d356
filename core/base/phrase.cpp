#include "core/base/phrase.hpp"

namespace hexmarch {

std::string Phrase::text(const Translator& translate) const {
    const std::string form = translatable && translate ? translate(pattern) : pattern;
    std::string result;
    for (std::size_t i = 0; i < form.size(); ++i) {
        // Past the end, a string holds a null, which is no digit.
        const int slot = form[i] == '%' ? form[i + 1] - '1' : -1;
        if (slot >= 0 && slot < std::ssize(arguments)) {
            result += arguments[slot].text(translate);
            ++i;
        } else {
            result += form[i];
        }
    }
    return result;
}

} // namespace hexmarch
