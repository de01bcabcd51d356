#include "core/ai/tactics/option.hpp"

namespace hexmarch::ai::tactics {
namespace {

const std::string& nameOfFactor(int index) {
    static const std::array<Phrase, static_cast<int>(Factor::Count)> names{
        phrase("damage"),      phrase("return fire"), phrase("capture"),  phrase("danger"),
        phrase("joining"),     phrase("goal"),        phrase("advance"),  phrase("field of fire"),
        phrase("holding"),     phrase("service"),     phrase("fuel"),     phrase("in the way"),
        phrase("ride"),        phrase("landing"),     phrase("chance"),   phrase("strength"),
        phrase("captures"),    phrase("transport"),   phrase("distance"), phrase("price"),
        phrase("other sites"), phrase("units left"),  phrase("instinct"), phrase("this turn"),
        phrase("enemy reply"), phrase("next turn"),
    };
    return names[index].pattern;
}

bool isSameIdea(const rules::Order& a, const rules::Order& b) {
    using enum rules::Action;
    return a.action == b.action && a.type == b.type &&
           (a.action != Attack || a.target == b.target) && (a.action != Capture || a.to == b.to);
}

} // namespace

int Option::takeFightTerms() {
    int sum = 0;
    for (int index = 0; index < static_cast<int>(Factor::Advance); ++index) {
        sum += std::exchange(terms[index], 0);
    }
    score -= sum;
    return sum;
}

Candidate Option::toCandidate() const {
    Candidate candidate{order};
    candidate.terms.reserve(6);
    for (int index = 0; index < std::ssize(terms); ++index) {
        if (terms[index] != 0) {
            candidate.terms.push_back({nameOfFactor(index), terms[index]});
        }
    }
    return candidate;
}

void sortOptions(std::vector<Option>& options) {
    std::ranges::stable_sort(options, std::greater(), &Option::score);
}

void shortlist(std::vector<Option>& options, int count) {
    std::vector<const Option*> kept;
    const auto keepBest = [&](auto eligible, auto merit) {
        const Option* best = nullptr;
        for (const Option& option : options) {
            if ((best == nullptr || merit(option) > merit(*best)) && eligible(option)) {
                best = &option;
            }
        }
        const bool found = best != nullptr && std::ssize(kept) < count;
        if (found) {
            kept.push_back(best);
        }
        return found;
    };
    const auto score = [](const Option& option) { return option.score; };
    const auto unlisted = [&](const Option& option) {
        return std::ranges::find(kept, &option) == kept.end();
    };
    const auto newIdea = [&](const Option& option) {
        return std::ranges::none_of(
            kept, [&](const Option* other) { return isSameIdea(option.order, other->order); });
    };
    while (std::ssize(kept) < (2 * count / 3) && keepBest(newIdea, score)) {
    }
    if (kept.empty()) {
        keepBest(unlisted, score);
    }
    // The best for a more careful player, then for a bolder one.
    keepBest(unlisted,
             [](const Option& o) { return std::int64_t{o.score} + (4 * o[Factor::Danger]); });
    keepBest(unlisted, [](const Option& o) { return o.score - o[Factor::Danger]; });
    while (std::ssize(kept) < count && keepBest(unlisted, score)) {
    }
    std::ranges::sort(kept, [](const Option* a, const Option* b) {
        return a->score != b->score ? a->score > b->score : a < b;
    });
    std::vector<Option> result;
    result.reserve(kept.size() + 1);
    for (const Option* option : kept) {
        result.push_back(*option);
    }
    options = std::move(result);
}

} // namespace hexmarch::ai::tactics
