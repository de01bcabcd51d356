#include "core/io/rules_file.hpp"
#include "ui/audio/songbook.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

using namespace hexmarch;
using namespace hexmarch::audio;
using testing::ElementsAre;
using testing::HasSubstr;

namespace {

/// "step pitch length" for each note, at one step a second.
std::vector<std::string> notesOf(const std::string& lines) {
    Songbook book;
    const auto read = book.read("[x]\ntempo 15\nbar 4\nvoice v sine pitch=c3\n" + lines);
    if (!read) {
        return {read.error().text()};
    }
    std::vector<std::string> notes;
    for (const Note& note : book.scores.at("x").notes) {
        notes.push_back(
            verbatim("%1 %2 %3")
                .with(std::lround(note.start), std::lround(note.pitch), std::lround(note.length))
                .text());
    }
    return notes;
}

} // namespace

TEST(Notation, ANoteKeepsTheLengthOfTheOneBefore) {
    EXPECT_THAT(notesOf("v a4:2 c#5 | r:1 bb3:3  # a remark"),
                ElementsAre("0 69 2", "2 73 2", "5 58 3"));
}

TEST(Notation, MotifsAndRepeatsAreWrittenOut) {
    EXPECT_THAT(notesOf("$m c4 r\nv ( $m )2 x.o"),
                ElementsAre("0 60 1", "2 60 1", "4 48 1", "6 48 1"));
}

TEST(Notation, DegreesFollowTheChords) {
    EXPECT_THAT(notesOf("chords C Am\nv 1+3:4 3+8"),
                ElementsAre("0 48 4", "0 52 4", "4 60 4", "4 69 4"));
}

TEST(Notation, AMistakeGivesItsLineAndCause) {
    EXPECT_THAT(notesOf("v c4:3 |"), ElementsAre("line 5: bar 1 has the wrong length"));
    EXPECT_THAT(notesOf("\nv h4"), ElementsAre("line 6: cannot read 'h4'"));
    EXPECT_THAT(notesOf("w c4"), ElementsAre(HasSubstr("no voice 'w'")));
    EXPECT_THAT(notesOf("v ( c4"), ElementsAre(HasSubstr("not closed")));
    EXPECT_THAT(notesOf("chords C\nv 1:4 1"), ElementsAre(HasSubstr("cannot read '1'")));
    EXPECT_THAT(notesOf("voice w v loud=1"), ElementsAre(HasSubstr("loud=1")));
}

TEST(BuiltInSound, HasAStepForEachMovementAndAWeaponForEachArmedUnit) {
    const auto book = readBuiltInSongbook();
    ASSERT_TRUE(book) << book.error().text();
    for (const rules::Movement& movement : io::standardRules().movements) {
        EXPECT_TRUE(book->scores.contains("step_" + movement.name)) << movement.name;
    }
    for (const rules::UnitType& type : io::standardRules().units) {
        EXPECT_EQ(book->scores.contains("fire_" + type.look), type.armed()) << type.name;
    }
}

TEST(BuiltInSound, TunesRepeatAndHaveABandPlayingToTheEnd) {
    const auto book = readBuiltInSongbook();
    ASSERT_TRUE(book) << book.error().text();
    for (const char* name :
         {"title", "battle", "battle_2", "editor", "campaign", "robots", "platformer"}) {
        const Score& tune = book->scores.at(name);
        EXPECT_TRUE(tune.loops) << name;
        EXPECT_GT(tune.length, 45) << name;
        std::set<int> atTheEnd;
        for (const Note& note : tune.notes) {
            if (note.start + note.length > tune.length - 2) {
                atTheEnd.insert(note.voice);
            }
        }
        EXPECT_GE(atTheEnd.size(), 5) << name;
    }
}
