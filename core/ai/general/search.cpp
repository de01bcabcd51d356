#include "core/ai/general/search.hpp"

#include "core/ai/tactics/reasons.hpp"
#include "core/rules/play.hpp"

namespace hexmarch::ai::general {
namespace {

using rules::Order;
using rules::Unit;
using tactics::Factor;
using tactics::Option;

/// A larger army is planned this many orders at a time.
constexpr int longestDraft = 48;
/// The work that improving the drafts may take, for each percent of effort.
constexpr int workPerEffort = 250;
/// With less, the draft is looked over only once, as it is played.
constexpr int leastEffortToImprove = 20;
/// Scoring a unit's orders takes about as long as trying this many.
constexpr int workPerUnit = 20;
/// In the order in which more effort adds them.
constexpr std::array tempers{100, 30, 250, 0, 60, 160, 600};

/// Takes the unit's planned order off the agenda.
std::optional<Order> takeOrder(Orders& agenda, rules::UnitId unit) {
    const auto found = std::ranges::find(agenda, unit, &Order::unit);
    if (found == agenda.end()) {
        return std::nullopt;
    }
    Order order = std::move(*found);
    agenda.erase(found);
    return order;
}

int doublingsOf(int value) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(value)));
}

} // namespace

const Unit* nextOnAgenda(const rules::State& state, Orders& agenda) {
    std::erase_if(agenda, [&](const Order& order) {
        const Unit* unit = state.unit(order.unit);
        return unit == nullptr || unit->owner != state.toMove() || !unit->canAct();
    });
    return agenda.empty() ? nullptr : state.unit(agenda.front().unit);
}

Search::Search(tactics::Staff& staff, int effort, const Request& request)
    : staff_(staff), now_(staff.situation()), effort_(effort), request_(request) {}

bool Search::isQuiet(const Unit& unit) const {
    const rules::UnitType& type = now_.type(unit.type);
    const auto near = [&](const Unit& enemy) {
        const int theirs = tactics::strikingRange(now_.type(enemy.type));
        return hex::distance(enemy.at, unit.at) <=
               type.move + std::max(theirs, tactics::strikingRange(type));
    };
    return std::ranges::none_of(now_.enemies(), [&](const Unit* enemy) { return near(*enemy); }) &&
           std::ranges::none_of(now_.beliefs().supposed, near);
}

int Search::breadth() const {
    // 3 at a tenth of the usual effort, 8 at the usual, 14 at four times.
    const int doublings = doublingsOf(effort_);
    const int wide = 1 + (doublings * doublings / 7) + (effort_ / 200);
    constexpr int largeBattle = 200;
    const int units = std::max(static_cast<int>(now_.state().units().size()), largeBattle);
    return std::clamp(wide * largeBattle / units, 2, 40);
}

void Search::addOutlook(Option& option, Foresight& foresight, std::span<const Order> rest) {
    option.add(Factor::Instinct,
               tactics::scaled(option.takeFightTerms(), now_.weight(Weight::Instinct)));
    foresight.playBetter(option.order, rest).addTo(option);
    ++positions_;
}

std::vector<Option> Search::choose(tactics::Scorer& scorer, Orders& agenda) {
    const Unit& unit = scorer.unit();
    const std::optional<Order> planned = takeOrder(agenda, unit.id);
    std::vector<Option> options = scorer.options();
    work_ += workPerUnit;
    if (isQuiet(unit)) {
        tactics::shortlist(options, request_.explain ? tactics::candidatesWanted(request_) : 1);
        return options;
    }
    const auto found = std::ranges::find(options, planned, &Option::order);
    const std::optional<Option> incumbent =
        found != options.end() ? std::optional(*found) : std::nullopt;
    tactics::shortlist(options, breadth());
    if (incumbent && std::ranges::find(options, planned, &Option::order) == options.end()) {
        options.push_back(*incumbent);
    }
    Foresight foresight(now_, unit.at);
    for (Option& option : options) {
        if (!request_.stop.stop_requested()) {
            addOutlook(option, foresight, agenda);
        }
    }
    tactics::sortOptions(options);
    if (const Order& best = options.front().order;
        best != planned || best.action == rules::Action::Attack) {
        const Line line = foresight.lineOf(best, agenda);
        agenda.assign(line.orders.begin() + (line.orders.empty() ? 0 : 1), line.orders.end());
    }
    work_ += foresight.work();
    return options;
}

Option Search::appraise(const Order& order, Orders agenda) {
    Option option = staff_.score(order);
    const Unit* unit = order.movesUnit() ? now_.state().unit(order.unit) : nullptr;
    if (unit != nullptr && !isQuiet(*unit)) {
        takeOrder(agenda, unit->id);
        Foresight foresight(now_, unit->at);
        addOutlook(option, foresight, agenda);
    }
    return option;
}

template <class Next>
void Search::walk(Draft& draft, Next next) {
    const rules::State& start = now_.state();
    rules::State state = start;
    draft.orders.clear();
    draft.position = 0;
    while (std::ssize(draft.orders) < longestDraft && !state.outcome() &&
           state.toMove() == now_.player()) {
        now_.follow(state);
        std::optional<Option> option = next();
        if (!option || !rules::play(state, option->order)) {
            break;
        }
        option->takeFightTerms();
        draft.position += option->score - (*option)[Factor::Instinct] -
                          (*option)[Factor::ThisTurn] - (*option)[Factor::Reply] -
                          (*option)[Factor::FollowUp];
        draft.orders.push_back(std::move(option->order));
        if (request_.stop.stop_requested()) {
            break;
        }
    }
    now_.follow(start);
}

Draft Search::draft(int temper) {
    Draft result{temper};
    walk(result, [&]() -> std::optional<Option> {
        const Unit* unit = staff_.nextUnit();
        work_ += workPerUnit;
        return unit != nullptr
                   ? std::optional(tactics::bestOf(staff_.scorerFor(*unit, temper).options()))
                   : std::nullopt;
    });
    return result;
}

void Search::improve(Draft& draft) {
    Draft revised = draft;
    Orders agenda = draft.orders;
    walk(revised, [&]() -> std::optional<Option> {
        const Unit* unit = nextOnAgenda(now_.state(), agenda);
        if (unit == nullptr) {
            return std::nullopt;
        }
        tactics::Scorer scorer = staff_.scorerFor(*unit);
        return choose(scorer, agenda).front();
    });
    revised.outlook = Foresight(now_).play(nullptr, revised.orders);
    revised.settled = revised.orders == draft.orders || revised.value() <= draft.value();
    draft = std::move(revised);
}

std::vector<Draft> Search::draftTurn() {
    tactics::startPhase(request_, phrase("drafting"));
    // A turn that a surprise has broken off is taken up again without the long search.
    const bool begun =
        std::ranges::any_of(now_.own(), [](const Unit* unit) { return !unit->canAct(); });
    const bool quiet =
        std::ranges::all_of(now_.own(), [&](const Unit* unit) { return isQuiet(*unit); });
    const int count =
        begun || quiet ? 1
                       : std::clamp(doublingsOf(effort_) - 2, 1, static_cast<int>(tempers.size()));
    std::vector<Draft> drafts;
    for (const int temper : std::span(tempers).first(count)) {
        Draft next = draft(temper);
        if (std::ranges::find(drafts, next.orders, &Draft::orders) == drafts.end()) {
            drafts.push_back(std::move(next));
        }
    }
    if (begun || quiet) {
        return drafts;
    }
    for (Draft& each : drafts) {
        each.outlook = Foresight(now_).play(nullptr, each.orders);
        ++positions_;
    }
    tactics::startPhase(request_, phrase("improving"));
    const auto sort = [&] { std::ranges::stable_sort(drafts, std::greater(), &Draft::value); };
    const auto hasWork = [&] {
        return effort_ >= leastEffortToImprove && work_ < std::int64_t{workPerEffort} * effort_ &&
               !request_.stop.stop_requested();
    };
    sort();
    for (bool more = true; more && hasWork(); sort()) {
        more = false;
        for (Draft& each : drafts) {
            if (!each.settled && hasWork()) {
                improve(each);
                more = true;
            }
        }
    }
    return drafts;
}

Line Search::lineOf(const Option& option, Orders agenda) {
    const Unit& unit = *now_.state().unit(option.order.unit);
    takeOrder(agenda, unit.id);
    Line line = Foresight(now_, unit.at).lineOf(option.order, agenda);
    line.title =
        phrase("%1 to %2").with(rules::labelOf(unit, now_.field().rules()), option.order.to);
    line.terms = option.toCandidate().terms;
    return line;
}

Line Search::lineOf(const Draft& draft) {
    Line line{phrase("The turn as drafted at %1 percent of the usual caution").with(draft.temper)};
    Option value;
    Foresight(now_).play(nullptr, draft.orders, &line).addTo(value);
    value.add(Factor::Advance, draft.position);
    line.terms = value.toCandidate().terms;
    return line;
}

} // namespace hexmarch::ai::general
