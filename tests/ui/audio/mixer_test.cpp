#include "ui/audio/audio.hpp"
#include "ui/audio/mixer.hpp"
#include "ui/audio/songbook.hpp"

#include <gtest/gtest.h>

#include <algorithm>

using namespace hexmarch::audio;

namespace {

Score scoreOf(const std::string& lines) {
    Songbook book;
    EXPECT_TRUE(book.read("[x]\nvoice v sine gain=0.5 release=0.005\n" + lines));
    return book.scores["x"];
}

int peakOf(const std::vector<std::int16_t>& samples) {
    const auto [low, high] = std::ranges::minmax(samples);
    return std::max<int>(-low, high);
}

} // namespace

TEST(Mixer, ConcertPitchIs440Hertz) {
    const Score score = scoreOf("v a4:200");
    Mixer mixer;
    mixer.play(score);
    const auto second = mixer.render(1000);
    int rises = 0;
    for (std::size_t i = 2; i < second.size(); i += 2) {
        rises += second[i - 2] < 0 && second[i] >= 0 ? 1 : 0;
    }
    EXPECT_NEAR(rises, 440, 1);
}

TEST(Mixer, ATuneKeepsTimeAsItRepeats) {
    const Score score = scoreOf("loop\ntempo 150\nv a4:1 r:3");
    Mixer mixer;
    mixer.setTune(&score);
    for (int beat = 0; beat < 20; ++beat) {
        EXPECT_GT(peakOf(mixer.render(5)), 1000);
        mixer.render(195);
        EXPECT_EQ(peakOf(mixer.render(200)), 0);
    }
}

TEST(Mixer, EveryEffectIsHeardAndEnds) {
    const Songbook book = readBuiltInSongbook().value();
    for (const auto& [name, score] : book.scores) {
        if (!score.loops) {
            Mixer mixer;
            mixer.play(score);
            EXPECT_GT(peakOf(mixer.render(100)), 1000) << name;
            for (int seconds = 0; seconds < 12 && !mixer.silent(); ++seconds) {
                mixer.render(1000);
            }
            EXPECT_TRUE(mixer.silent()) << name;
        }
    }
}

TEST(Mixer, ManyLoudSoundsAtOnceDoNotClip) {
    const std::vector<Score> scores(10, scoreOf("v a2:30"));
    Mixer mixer;
    for (const Score& score : scores) {
        mixer.play(score);
    }
    EXPECT_NEAR(peakOf(mixer.render(300)), 0.9 * INT16_MAX, 2);
}

TEST(Mixer, MusicAndEffectsHaveTheirOwnVolumes) {
    const Score score = scoreOf("loop\nv a4:100");
    Mixer mixer;
    mixer.setVolumes({.effects = 0.5F, .music = 0});
    mixer.setTune(&score);
    EXPECT_TRUE(mixer.silent());
    mixer.play(score);
    EXPECT_NEAR(peakOf(mixer.render(50)), 0.25 * INT16_MAX, 20);
    mixer.setVolumes({.effects = 0, .music = 1});
    EXPECT_NEAR(peakOf(mixer.render(50)), 0.5 * INT16_MAX, 20);
}

TEST(Mixer, AStoppedTuneFadesToSilence) {
    const Score score = scoreOf("loop\nv a4:100");
    Mixer mixer;
    mixer.setTune(&score);
    mixer.render(50);
    mixer.setTune(nullptr);
    EXPECT_GT(peakOf(mixer.render(500)), 1000);
    EXPECT_TRUE(mixer.silent());
}

TEST(Audio, RemembersTheTuneWhetherOrNotItCanBeHeard) {
    playTune("title");
    playStep("hover");
    EXPECT_EQ(currentTune(), "title");
    stopTune();
    EXPECT_EQ(currentTune(), "");
}
