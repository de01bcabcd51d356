#include "core/ai/general/general.hpp"

#include "core/ai/general/guesswork.hpp"
#include "core/ai/general/search.hpp"
#include "core/ai/tactics/reasons.hpp"
#include "core/base/random.hpp"
#include "core/rules/play.hpp"

namespace hexmarch::ai {
namespace general {
namespace {

/// Of the units alone, seen or believed, so that an enemy that passes out of sight is no surprise.
std::uint64_t fingerprintOf(const rules::State& state, const tactics::Beliefs& beliefs) {
    std::uint64_t sum = 0;
    for (const std::span<const rules::Unit> units : {state.units(), std::span(beliefs.lurking)}) {
        for (const rules::Unit& unit : units) {
            sum += mix(state.field().shape().cell(unit.at), unit.id, unit.hp);
        }
    }
    return sum;
}

/// What is left of the plan, if the game has gone as it foresaw.
Orders agendaOf(const Plan& plan, const tactics::Situation& now) {
    Orders agenda;
    if (!plan.empty() && plan.front().position == fingerprintOf(now.state(), now.beliefs())) {
        for (const PlannedStep& step : plan) {
            agenda.push_back(step.decision.order);
        }
    }
    nextOnAgenda(now.state(), agenda);
    return agenda;
}

Plan planOf(const Orders& agenda, const tactics::Situation& now, const rules::Order& played) {
    Plan plan;
    rules::State after = now.state();
    if (!agenda.empty() && rules::play(after, played)) {
        plan.reserve(agenda.size());
        for (const rules::Order& order : agenda) {
            plan.push_back({.decision = {order}});
        }
        plan.front().position = fingerprintOf(after, now.beliefs());
    }
    return plan;
}

class General final : public Player {
public:
    General(Weights weights, int effort)
        : weights_(std::move(weights)), effort_(std::max(effort, 1)) {}

    Decision decide(const rules::PlayerView& view, Plan& plan, const Request& request) override {
        tactics::startPhase(request, phrase("survey"));
        tactics::Staff& staff = briefed(view, request);
        const tactics::Situation& now = staff.situation();
        Search search(staff, effort_, request);
        Orders agenda = agendaOf(plan, now);
        std::vector<Draft> drafts;
        if (agenda.empty()) {
            drafts = search.draftTurn();
            agenda = drafts.front().orders;
        }
        const rules::Unit* unit = nextOnAgenda(now.state(), agenda);
        if (unit == nullptr) {
            plan.clear();
            return tactics::decidePurchase(staff_, request);
        }

        tactics::startPhase(request, phrase("choosing"));
        const Orders before = request.insight != nullptr ? agenda : Orders();
        tactics::Scorer scorer = staff.scorerFor(*unit);
        const std::vector<tactics::Option> options = search.choose(scorer, agenda);
        plan = planOf(agenda, now, options.front().order);
        if (!request.explain) {
            return {options.front().order};
        }
        Decision decision = tactics::recordMove(staff, scorer, options, request);
        if (Insight* insight = request.insight) {
            insight->positions = search.positions();
            for (const Draft& draft : drafts) {
                insight->lines.push_back(search.lineOf(draft));
            }
            for (std::size_t index = 0;
                 drafts.empty() && search.positions() > 0 && index < options.size(); ++index) {
                insight->lines.push_back(search.lineOf(options[index], before));
            }
        }
        return decision;
    }

    std::optional<Candidate> appraise(const rules::PlayerView& view, const Plan& plan,
                                      const Request& request, const rules::Order& order) override {
        tactics::Staff& staff = briefed(view, request);
        Search search(staff, effort_, request);
        Orders agenda = agendaOf(plan, staff.situation());
        if (agenda.empty() && order.movesUnit()) {
            if (!drafted_ || drafted_->seed != request.seed || drafted_->view != view) {
                drafted_ = {view, request.seed, search.draftTurn().front().orders};
            }
            agenda = drafted_->orders;
            if (request.stop.stop_requested()) {
                drafted_.reset();
            }
        }
        return tactics::candidateOf(search.appraise(order, std::move(agenda)));
    }

private:
    tactics::Staff& briefed(const rules::PlayerView& view, const Request& request) {
        tactics::Staff& staff = tactics::Staff::brief(staff_, view, request.seed, weights_);
        staff.situation().suppose(supposedEnemies(view, staff.situation()));
        return staff;
    }

    /// Saves searching again for each order that is appraised in one position.
    struct Drafted {
        rules::PlayerView view;
        std::uint64_t seed;
        Orders orders;
    };

    Weights weights_;
    int effort_;
    std::unique_ptr<tactics::Staff> staff_;
    std::optional<Drafted> drafted_;
};

} // namespace
} // namespace general

std::unique_ptr<Player> makeGeneral(Weights weights, int effort) {
    return std::make_unique<general::General>(std::move(weights), effort);
}

} // namespace hexmarch::ai
