#include "core/ai/recruit/recruit.hpp"

#include "core/ai/recruit/deliberation.hpp"

namespace hexmarch::ai {
namespace {

class Recruit : public Player {
public:
    Decision decide(const rules::PlayerView& view, Plan& /*plan*/,
                    const Request& request) override {
        Decision decision = recruit::Deliberation(view, atlasFor(view, request), request).decide();
        if (decision.order.action == rules::Action::End) {
            atlas_->rest(view.known());
        }
        return decision;
    }

    std::optional<Candidate> appraise(const rules::PlayerView& view, const Plan& /*plan*/,
                                      const Request& request, const rules::Order& order) override {
        const Request explained{.seed = request.seed};
        return recruit::Deliberation(view, atlasFor(view, request), explained).appraise(order);
    }

private:
    recruit::Atlas& atlasFor(const rules::PlayerView& view, const Request& request) {
        if (!atlas_ || !atlas_->serves(view.field(), request.seed)) {
            atlas_.emplace(view.field(), request.seed);
        }
        atlas_->trim(view.known());
        return *atlas_;
    }

    std::optional<recruit::Atlas> atlas_;
};

} // namespace

std::unique_ptr<Player> makeRecruit() {
    return std::make_unique<Recruit>();
}

} // namespace hexmarch::ai
