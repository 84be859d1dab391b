#include "core/game/place_name.h"

#include "core/module/made_up_names.h"

namespace hexlens {

QString placeName(const GameAsSeen& asSeen, const Place& place, const Glossary& glossary)
{
    if (!place.map)
        return {};
    const BoardLayout& layout = asSeen.state->layout(*place.map);
    QString given = locationName(asSeen, place, glossary);
    const std::optional<QString> madeUp = madeUpNameAt(layout, place.position);
    const PlacedBoard* placed = layout.boardAt(place.position);
    if (!madeUp || placed == nullptr)
        return given;
    const std::optional<QString> ofBoard =
        placed->board->locationName(placed->toBoard(place.position), GlobalScope(asSeen), glossary);
    const bool isDeck = given != ofBoard.value_or(u"offboard"_s);
    return isDeck ? given : *madeUp;
}

} // namespace hexlens
