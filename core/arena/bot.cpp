#include "core/arena/bot.hpp"

#include "core/arena/bot_process.hpp"
#include "core/arena/table.hpp"
#include "core/io/json.hpp"
#include "core/rules/play.hpp"

#include <QString>
#include <nlohmann/json.hpp>

namespace hexmarch::arena {
namespace {

constexpr int refusalsAllowed = 3;
/// Every reason is kept in the save, which has limits of its own.
constexpr int longestReason = 500;

ai::Decision forfeit(const Phrase& cause) {
    return {.order = rules::Order::resign(),
            .why = phrase("The bot forfeits: %1").with(cause),
            .candidates = {{rules::Order::resign()}}};
}

class Bot : public ai::Player {
public:
    Bot(std::string command, std::chrono::milliseconds timeLimit)
        : command_(std::move(command)), timeLimit_(timeLimit) {}

    ai::Decision decide(const rules::PlayerView& view, ai::Plan& /*plan*/,
                        const ai::Request& request) override {
        if (!process_) {
            process_.emplace(command_);
            send({{"type", "start"},
                  {"protocol", 1},
                  {"player", io::playerJson(view.player())},
                  {"seed", request.seed},
                  {"rules", io::toJson(view.field().rules())}});
        }
        const std::string question = R"({"type":"decide","view":)" + io::positionText(view) +
                                     R"(,"legal":)" + io::legalOrdersText(view) + '}';
        for (int refusals = 1;; ++refusals) {
            process_->send(question);
            const Result<std::string> line = process_->receive(timeLimit_, request.stop);
            if (!line) {
                // A late answer would be taken for the next question's.
                process_.reset();
                return forfeit(line.error());
            }
            Result<ai::Decision> decision = readBotAnswer(*line, view);
            if (decision) {
                return std::move(*decision);
            }
            send({{"type", "refused"}, {"reason", decision.error().text()}});
            if (refusals == refusalsAllowed) {
                return forfeit(
                    phrase("it was refused three times running. %1").with(decision.error()));
            }
        }
    }

    void gameOver(const rules::Outcome& outcome) override {
        if (process_) {
            send({{"type", "over"}, {"winner", io::playerJson(firstWinner(outcome))}});
        }
    }

private:
    void send(const io::Json& message) { process_->send(io::jsonText(message)); }

    std::string command_;
    std::chrono::milliseconds timeLimit_;
    std::optional<BotProcess> process_;
};

} // namespace

std::unique_ptr<ai::Player> makeBot(std::string command, std::chrono::milliseconds timeLimit) {
    return std::make_unique<Bot>(std::move(command), timeLimit);
}

Result<ai::Decision> readBotAnswer(std::string_view line, const rules::PlayerView& view) {
    const Result<io::Json> answer = io::parseJson(line);
    if (!answer) {
        return failure(answer.error());
    }
    if (!answer->contains("order")) {
        return failure(phrase("The answer must be an object with an \"order\"."));
    }
    const Result<rules::Order> order = io::orderFromJson(answer->at("order"), view.field().rules());
    if (!order) {
        return failure(order.error());
    }
    if (const rules::Verdict verdict = rules::check(view.known(), *order); !verdict) {
        return failure(describe(verdict.error(), *order, view.known()));
    }
    ai::Decision decision{*order, phrase("The bot gave no reason.")};
    if (const auto why = answer->find("why"); why != answer->end() && why->is_string()) {
        const QString reason = QString::fromStdString(why->get<std::string>());
        decision.why = verbatim(reason.left(longestReason).toStdString());
    }
    decision.candidates = {{*order}};
    return decision;
}

} // namespace hexmarch::arena
