#include "core/pack/questions/question.h"

#include "core/report/piece_list.h"

namespace hexlens::pack {
namespace {

Result<const MapDefinition*> mapAskedFor(const GameView& view, const Pack& pack, const Arguments& arguments)
{
    if (arguments.has("map"))
        return view.findMap(arguments.text("map"));
    const Entity* piece =
        arguments.has("piece") ? findPiece(view, arguments.text("piece")).value_or(nullptr) : nullptr;
    if (const std::optional<MapIndex> map = piece ? view.entities().placeOf(*piece).map : std::nullopt)
        return &view.module().map(*map);
    for (const MapEntry& entry : pack.maps) {
        if (Result<const MapDefinition*> map = view.findMap(entry.name))
            return map;
    }
    // Before anything is set up in VASL, only its casualty bin has pieces.
    if (const MapDefinition* first = view.maps().value(0);
        first != nullptr && first == view.module().vaslMap())
        return first;
    if (const MapDefinition* main = view.mainMap())
        return main;
    return fail(Tr::tr("There is no map in view."));
}

} // namespace

Result<Situation> Position::situation(const Arguments& arguments) const
{
    const GameView seen = view();
    const Result<const MapDefinition*> map = mapAskedFor(seen, *pack, arguments);
    TRY(map);
    return Situation(seen, std::make_shared<const Ground>(seen, **map, pack));
}

Result<QString> Position::side(const Arguments& arguments) const
{
    if (!arguments.has("side"))
        return game.timeline[step].state.viewerFor(viewpoint.password).side;
    QStringList sides = namesOf(pack->sides) + game.module->sides();
    sides.removeDuplicates();
    const auto found = std::ranges::find(sides, folded(arguments.text("side")), folded);
    if (found == sides.end())
        return fail(Tr::tr("There is no side \"%1\". The sides are: %2.")
                        .arg(arguments.text("side"), sides.join(", "_L1)));
    return *found;
}

QList<Question> allQuestions()
{
    return {reportQuestion(), reachQuestion(), threatsQuestion(), oddsQuestion(), sightQuestion()};
}

Parameter mapParameter()
{
    return {"map", Parameter::Type::Text, Tr::tr("The map, if not the main one.")};
}

Parameter sideParameter()
{
    return {"side", Parameter::Type::Text,
            Tr::tr("Whose units count as own, if not yours. It uncovers no secret.")};
}

} // namespace hexlens::pack
