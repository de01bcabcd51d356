#include "core/arcade/srmario/agent.hpp"

#include <algorithm>

namespace hexmarch::arcade::srmario {

std::array<Cell, 3> sensedCells(Pose pose) {
    const Cell ahead = pose.at + stepOf(pose.heading);
    const Cell right = stepOf(turned(pose.heading, 1));
    return {ahead - right, ahead, ahead + right};
}

Stimulus sense(const World& world, Pose pose) {
    Stimulus stimulus = 0;
    for (const Cell cell : sensedCells(pose)) {
        stimulus = (2 * stimulus) + (world.wall(cell) ? 1 : 0);
    }
    return stimulus;
}

Pose respond(const World& world, const Table& table, Pose pose) {
    const Response response = table[sense(world, pose)];
    if (response != Response::Forward) {
        return {pose.at, turned(pose.heading, response == Response::Right ? 1 : -1)};
    }
    const Cell ahead = pose.at + stepOf(pose.heading);
    return world.wall(ahead) ? pose : Pose{ahead, pose.heading};
}

std::string_view nameOf(Fate fate) {
    constexpr std::array<std::string_view, 3> names{"loop", "chicken", "blocked"};
    return names[static_cast<int>(fate)];
}

Destiny foresee(const World& world, const Table& table, Pose pose) {
    std::vector<Pose> path;
    std::array<std::array<std::bitset<4>, fieldSide>, fieldSide> seen{};
    while (!seen[pose.at.y][pose.at.x][static_cast<int>(pose.heading)]) {
        seen[pose.at.y][pose.at.x].set(static_cast<int>(pose.heading));
        path.push_back(pose);
        pose = respond(world, table, pose);
    }
    const auto again = std::ranges::find(path, pose);
    Destiny destiny{.approach = {path.begin(), again}, .cycle = {again, path.end()}};
    if (std::ranges::all_of(destiny.cycle, [&](Pose other) { return other.at == pose.at; })) {
        destiny.fate = destiny.cycle.size() == 1 ? Fate::Blocked : Fate::Chicken;
    }
    return destiny;
}

std::vector<Pose> chickenMap(const World& world, const Table& table) {
    std::vector<Pose> poses;
    for (int i = 0; i < fieldSide * fieldSide; ++i) {
        for (const Heading heading : allHeadings) {
            const Pose pose{{i % fieldSide, i / fieldSide}, heading};
            if (!world.wall(pose.at) && foresee(world, table, pose).fate == Fate::Chicken) {
                poses.push_back(pose);
            }
        }
    }
    return poses;
}

int countChickens(const Table& table) {
    constexpr Cell centre{1, 1};
    int count = 0;
    for (int situation = 0; situation < situationCount; ++situation) {
        World world;
        world.place({centre, allHeadings[situation / 256]});
        for (int bit = 0; bit < 8; ++bit) {
            const int neighbour = bit < 4 ? bit : bit + 1;
            world.setWall({neighbour % 3, neighbour / 3}, (situation >> bit) % 2 == 1);
        }
        // After four turns he has faced some way twice, and must go on repeating himself.
        Pose pose = world.mario();
        int turns = 0;
        for (; turns < 4 && table[sense(world, pose)] != Response::Forward; ++turns) {
            pose = respond(world, table, pose);
        }
        count += turns == 4 ? 1 : 0;
    }
    return count;
}

} // namespace hexmarch::arcade::srmario
