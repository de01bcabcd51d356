#include "core/io/folders.hpp"
#include "core/io/pack_file.hpp"
#include "tests/core/io/fixtures.hpp"

#include <gmock/gmock.h>

namespace hexmarch::io {
namespace {

using namespace fixtures;
using testing::HasSubstr;

std::string packWith(const std::string& name, std::string_view bytes = fullMap) {
    return zipOf(
        std::vector<PackedFile>{{"a.hexmap", std::string(fullMap)}, {name, std::string(bytes)}});
}

TEST(Pack, CarriesMapsOfAnyKindAndInstallsThemOnce) {
    const Scratch scratch;
    const Pack pack =
        must(packOf("../Мои карты", {scratch.write("ford.hexmap", fullMap),
                                     scratch.write("ford.map", repeated("Gg,Gg,Gg\n", 3)),
                                     scratch.write("campaign.toml", "a = 1")}));
    must(writePack(scratch / "a.hexpack", pack));
    EXPECT_EQ(must(readPack(scratch / "a.hexpack")), pack);

    const Path folder = must(installPack(pack, scratch / "maps"));
    EXPECT_EQ(folder, scratch / "maps/_Мои карты");
    EXPECT_THAT(mapsIn(scratch / "maps"),
                testing::ElementsAre(folder / "ford-2.hexmap", folder / "ford.hexmap"));
    EXPECT_EQ(must(installPack(pack, scratch / "maps")), folder);

    must(writeFile(folder / "ford.hexmap", "# my own changes"));
    EXPECT_NE(must(installPack(pack, scratch / "maps")), folder);
    EXPECT_EQ(must(readFile(folder / "ford.hexmap")), "# my own changes");
}

TEST(Pack, NoEntryLeavesItsFolder) {
    const Scratch scratch;
    for (const char* name : {"../x.hexmap", "a/../../x.hexmap", "/tmp/x.hexmap", "..\\x.hexmap",
                             "C:x.hexmap", "../x.sh"}) {
        EXPECT_THAT(errorOf(parsePack(packWith(name))), HasSubstr("would leave")) << name;
    }
    EXPECT_FALSE(installPack({"p", {{"../../x.hexmap", "x"}}}, scratch / "a/b"));
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

TEST(Pack, LeavesOutOtherFilesAndRefusesBadOnes) {
    for (const char* name : {"run.sh", "__MACOSX/._a.hexmap", "maps/"}) {
        EXPECT_EQ(must(parsePack(packWith(name, "x"))).files.size(), 1U) << name;
    }
    EXPECT_THAT(errorOf(parsePack(packWith("b.hexmap", "x"))), HasSubstr("b.hexmap: line 1"));
    EXPECT_THAT(errorOf(parsePack(packWith("./a.hexmap"))), HasSubstr("given twice"));
    EXPECT_THAT(errorOf(parsePack(packWith("manifest.json", R"({"format":2})"))),
                HasSubstr("newer"));
}

/// With another unpacked size declared for the first entry, in its own header and in the directory.
std::string declaring(std::string zip, std::uint32_t size) {
    for (const std::size_t at : {std::size_t{22}, zip.find("PK\x01\x02") + 24}) {
        for (unsigned i = 0; i < 4; ++i) {
            zip[at + i] = static_cast<char>(size >> (8 * i));
        }
    }
    return zip;
}

TEST(Zip, NamesEachLimit) {
    const std::string zip = packWith("b.hexmap");
    EXPECT_THAT(errorOf(parsePack(declaring(zip, maxUnpackedBytes + 1))), HasSubstr("256 MiB"));
    EXPECT_THAT(errorOf(parseSave(declaring(zip, maxUnpackedBytes + 1))), HasSubstr("256 MiB"));
    EXPECT_THAT(errorOf(parsePack(declaring(zip, maxMapBytes + 1))), HasSubstr("16 MiB"));
    EXPECT_THAT(errorOf(parsePack(declaring(zip, 10))), HasSubstr("damaged"));

    Pack crowded;
    for (int i = 0; i < maxZipEntries; ++i) {
        crowded.files.push_back({std::to_string(i) + ".hexmap", "terrain = '.'"});
    }
    EXPECT_TRUE(parsePack(zipOf(crowded.files)));
    EXPECT_THAT(errorOf(writePack(Scratch() / "a.hexpack", crowded)), HasSubstr("1000 entries"));
}

} // namespace
} // namespace hexmarch::io
