#include "core/ai/captain/captain.hpp"

#include "core/ai/tactics/reasons.hpp"

namespace hexmarch::ai {
namespace {

class Captain final : public Player {
public:
    explicit Captain(Weights weights) : weights_(std::move(weights)) {}

    Decision decide(const rules::PlayerView& view, Plan& /*plan*/,
                    const Request& request) override {
        tactics::startPhase(request, phrase("survey"));
        tactics::Staff& staff = tactics::Staff::brief(staff_, view, request.seed, weights_);
        const rules::Unit* unit = staff.nextUnit();
        if (unit == nullptr) {
            return tactics::decidePurchase(staff_, request);
        }
        tactics::startPhase(request, phrase("scoring"));
        tactics::Scorer scorer = staff.scorerFor(*unit);
        std::vector<tactics::Option> options = scorer.options();
        if (!request.explain) {
            return {tactics::bestOf(options).order};
        }
        tactics::shortlist(options, tactics::candidatesWanted(request));
        return tactics::recordMove(staff, scorer, options, request);
    }

    std::optional<Candidate> appraise(const rules::PlayerView& view, const Plan& /*plan*/,
                                      const Request& request, const rules::Order& order) override {
        return tactics::candidateOf(
            tactics::Staff::brief(staff_, view, request.seed, weights_).score(order));
    }

private:
    Weights weights_;
    std::unique_ptr<tactics::Staff> staff_;
};

} // namespace

std::unique_ptr<Player> makeCaptain(Weights weights) {
    return std::make_unique<Captain>(std::move(weights));
}

} // namespace hexmarch::ai
