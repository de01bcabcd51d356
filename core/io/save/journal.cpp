#include "core/io/save/journal.hpp"

#include "core/io/json/values.hpp"
#include "core/io/save/record.hpp"
#include "core/io/text/text.hpp"

#include <QCryptographicHash>

namespace hexmarch::io {

Path journalOf(const Path& save) {
    return Path(save) += ".journal";
}

std::string journalHeading(std::string_view saveBytes) {
    const QByteArray digest = QCryptographicHash::hash(saveBytes, QCryptographicHash::Sha1);
    return jsonText({{"follows", digest.toHex().toStdString()}}) + '\n';
}

Chronicler::Chronicler(const ai::Match& match) : plan_(match.plan()) {
    std::ranges::transform(match.game().history(), std::back_inserter(orders_),
                           &rules::Entry::order);
}

std::string Chronicler::linesFor(const ai::Match& match) {
    const std::span<const rules::Entry> history = match.game().history();
    std::string lines;
    const auto undone = std::ranges::mismatch(orders_, history, {}, {}, &rules::Entry::order).in1;
    if (undone != orders_.end()) {
        orders_.erase(undone, orders_.end());
        lines = jsonText({{"rewind", orders_.size()}}) + '\n';
        plan_.clear();
    }
    ReasonWriter reasons(match.state().rules(), false);
    while (orders_.size() < history.size()) {
        const auto index = static_cast<int>(orders_.size());
        orders_.push_back(history[index].order);
        Json record = recordOf(match, index, reasons, ai::Match::keptCandidates);
        if (orders_.size() < history.size()) {
            plan_.clear();
        } else if (const auto kept = std::ranges::search(plan_, match.plan()); !kept.empty()) {
            record["plan_kept"] = {{"first", kept.begin() - plan_.begin()}, {"count", kept.size()}};
        } else if (!match.plan().empty()) {
            record["plan"] = reasons.plan(match.plan());
        }
        lines += jsonText(record) + '\n';
    }
    plan_ = match.plan();
    return lines;
}

void playJournal(std::string_view lines, ai::Match& match) {
    ReasonReader reasons(match.game().field());
    const auto playLine = [&] {
        const Json record = orRefuse(parseJson(takeUntil(lines, '\n')));
        if (const Json* orders = findIn(record, "rewind")) {
            match.rewind(integerOf(*orders, "rewind", 0, match.game().orderCount()));
        } else {
            playRecord(record, match, reasons);
        }
    };
    while (!lines.empty() && attempt(playLine)) {
    }
}

} // namespace hexmarch::io
