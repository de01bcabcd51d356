#include "core/rules/map.hpp"

namespace hexmarch::rules {

std::optional<PlayerId> Map::ownerOf(Hex hex) const {
    for (PlayerId player = 0; player < std::ssize(players); ++player) {
        if (std::ranges::find(players[player].owns, hex) != players[player].owns.end()) {
            return player;
        }
    }
    return std::nullopt;
}

Phrase nameOfSide(const Map& map, PlayerId player) {
    static const std::array<Phrase, maxPlayers> colours{
        phrase("Red"),    phrase("Blue"), phrase("Yellow"), phrase("Green"), phrase("Pink"),
        phrase("Orange"), phrase("Cyan"), phrase("White"),  phrase("Black")};
    const bool named = player < std::ssize(map.players) && !map.players[player].name.empty();
    return named ? phrase(map.players[player].name) : colours[player];
}

} // namespace hexmarch::rules
