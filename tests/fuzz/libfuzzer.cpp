// The last argument is a corpus folder, and its name chooses the harness: `hexmarch-fuzz tiled`.
// To run one saved input, keep it in a folder of that name: `hexmarch-fuzz tiled/crash-1`.

#include "tests/core/io/fixtures.hpp"
#include "tests/fuzz/harnesses.hpp"

#include <iostream>

namespace {

const hexmarch::fuzz::Harness* chosenHarness = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    const hexmarch::io::Path last = (*argv)[*argc - 1];
    const hexmarch::io::Path corpus = is_regular_file(last) ? last.parent_path() : last;
    for (const hexmarch::fuzz::Harness& harness : hexmarch::fuzz::harnesses()) {
        if (corpus.filename() == harness.name) {
            chosenHarness = &harness;
            for (int n = 1; const std::string& seed : harness.seeds()) {
                hexmarch::io::fixtures::must(
                    hexmarch::io::writeFile(corpus / ("seed-" + std::to_string(n++)), seed));
            }
            return 0;
        }
    }
    std::cerr << "The last argument must be a folder named one of:";
    for (const hexmarch::fuzz::Harness& harness : hexmarch::fuzz::harnesses()) {
        std::cerr << ' ' << harness.name;
    }
    std::cerr << '\n';
    std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosenHarness->run({reinterpret_cast<const char*>(data), size});
    return 0;
}
