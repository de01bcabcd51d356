#include "ui/arcade/srmario/sandbox.hpp"

#include "core/io/text/toml.hpp"
#include "core/io/text/toml_writer.hpp"
#include "ui/arcade/common/keepsake.hpp"

namespace hexmarch::arcade::srmario {
namespace {

constexpr std::size_t trailLength = 24;
constexpr std::size_t undoDepth = 200;
constexpr std::array<std::string_view, 3> responseWords{"forward", "right", "left"};

std::string keyOf(Stimulus stimulus) {
    return std::bitset<3>(stimulus).to_string();
}

} // namespace

Setup firstSetup() {
    return {parseWorld(R"(
        ..........
        ....#.....
        ..........
        ........#.
        ..........
        ..#.......
        ......#...
        ..........
        .#........
        ....^.....)")
                .value()};
}

std::string toText(const Setup& setup) {
    io::TomlTable rules;
    for (Stimulus stimulus = 0; stimulus < std::ssize(setup.table); ++stimulus) {
        rules.put(keyOf(stimulus),
                  std::string(responseWords[static_cast<int>(setup.table[stimulus])]));
    }
    return io::TomlTable()
        .put("format", Keepsake::format)
        .raw("table", rules.braced())
        .raw("field", "'''\n" + toText(setup.world) + "'''")
        .lines();
}

Result<Setup> parseSetup(std::string_view text) {
    return io::attempt([text] {
        const io::Field top = io::Field::parse(text);
        top.requireFormat(Keepsake::format);
        Setup setup{io::orRefuse(parseWorld(top.at("field").text()))};
        for (Stimulus stimulus = 0; stimulus < std::ssize(setup.table); ++stimulus) {
            setup.table[stimulus] =
                static_cast<Response>(top.at("table").at(keyOf(stimulus)).choice(responseWords));
        }
        return setup;
    });
}

Sandbox::Sandbox(const Setup& setup)
    : setup_(setup), destiny_(foresee(setup.world, setup.table, setup.world.mario())),
      trail_{setup.world.mario().at} {}

Sandbox::Step Sandbox::upcoming() const {
    const Stimulus stimulus = sense(world(), world().mario());
    return {steps_ + 1, world().mario(), stimulus, setup_.table[stimulus]};
}

bool Sandbox::chicken() const {
    return destiny_.fate == Fate::Chicken && destiny_.approach.empty();
}

void Sandbox::step() {
    const Step taken = upcoming();
    const bool looping = destiny_.fate == Fate::Loop && destiny_.approach.empty();
    ++steps_;
    setup_.world.place(respond(world(), setup_.table, taken.pose));
    if (world().mario().at != trail_.back()) {
        trail_.push_back(world().mario().at);
    }
    if (trail_.size() > trailLength) {
        trail_.pop_front();
    }
    update();
    emit stepped(taken);
    if (looping && ++stepsInLoop_ == std::ssize(destiny_.cycle)) {
        emit lapped();
    }
}

void Sandbox::checkpoint() {
    history_.push_back(setup_);
    if (history_.size() > undoDepth) {
        history_.pop_front();
    }
}

void Sandbox::undo() {
    // A stroke that changed nothing leaves a checkpoint with nothing to undo.
    while (!history_.empty() && history_.back() == setup_) {
        history_.pop_back();
    }
    if (!history_.empty()) {
        edit(history_.back());
        history_.pop_back();
    }
}

void Sandbox::setWall(Cell cell, bool wall) {
    Setup next = setup_;
    if (!next.world.setWall(cell, wall) && wall && cell == world().mario().at) {
        emit troubled(Trouble::WallOnHead);
    }
    edit(next);
}

void Sandbox::place(Pose pose) {
    Setup next = setup_;
    next.world.place(pose);
    edit(next);
}

void Sandbox::turn(int quarters) {
    place({world().mario().at, turned(world().mario().heading, quarters)});
}

void Sandbox::replace(const Setup& setup) {
    checkpoint();
    edit(setup);
}

void Sandbox::edit(const Setup& setup) {
    if (setup == setup_) {
        return;
    }
    const bool wasWalledIn = world().walledIn();
    setup_ = setup;
    stepsInLoop_ = 0;
    if (world().mario().at != trail_.back()) {
        trail_ = {world().mario().at};
    }
    update();
    if (world().walledIn() && !wasWalledIn) {
        emit troubled(Trouble::WalledIn);
    }
}

void Sandbox::update() {
    const bool wasChicken = chicken();
    destiny_ = foresee(world(), setup_.table, world().mario());
    emit changed();
    if (chicken() && !wasChicken) {
        emit becameChicken();
    }
}

} // namespace hexmarch::arcade::srmario
