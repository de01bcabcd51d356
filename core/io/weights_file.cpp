#include "core/io/weights_file.hpp"

#include "core/io/parse_file.hpp"

#include <QtGlobal>

namespace hexmarch::io {
namespace {

Result<ai::Weights> readWeightsOver(ai::Weights weights, const Path& path) {
    std::vector<std::string_view> names;
    for (const ai::WeightInfo& info : ai::Weights::all()) {
        names.push_back(info.name);
    }
    return readToml(path, [&](const Field& top) {
        for (const Field& entry : top.entries()) {
            const ai::WeightInfo& info = ai::Weights::all()[entry.keyChoice(names)];
            orRefuse(weights.set(info.name, entry.integer(info.least, info.most)));
        }
        return weights;
    });
}

} // namespace

const ai::Weights& standardWeights() {
    static const ai::Weights standard = [] {
        Result<ai::Weights> read = readWeightsOver({}, ":/ai/weights.toml");
        if (!read) {
            qFatal("The built-in weights are broken: %s", read.error().text().c_str());
        }
        return std::move(*read);
    }();
    return standard;
}

Result<ai::Weights> readWeights(const std::filesystem::path& path) {
    return readWeightsOver(standardWeights(), path);
}

Result<> writeWeights(const std::filesystem::path& path, const ai::Weights& weights) {
    std::string text = "# What the captain and the general weigh things by. Use a copy with "
                       "--ai general,weights=FILE.\n";
    for (const ai::WeightInfo& info : ai::Weights::all()) {
        text += "\n# " + info.description.text() + "\n" + std::string(info.name) + " = " +
                std::to_string(*weights.get(info.name)) + "\n";
    }
    return writeFile(path, text);
}

} // namespace hexmarch::io
