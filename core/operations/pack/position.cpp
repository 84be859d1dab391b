#include "core/operations/pack/position.h"

#include <ranges>

namespace hexlens::pack {

Result<Position> Position::open(Call& call, PackNeed need)
{
    Result<OpenedGame> opened = call.open();
    TRY(opened);
    const Result<Pack::Pointer> pack = call.context().rules(*opened->game.module, need == PackNeed::Needed);
    TRY(pack);
    return Position{std::move(opened->game), opened->step, call.viewpoint(), *pack, call.progress()};
}

Result<Situation> Position::situation(const Arguments& arguments, const QStringList& places) const
{
    const GameView seen = view();
    MapClues clues{.name = arguments.textIfGiven("map"), .places = places};
    for (const MapEntry& entry : pack->maps | std::views::reverse)
        clues.usual = seen.findMap(entry.name).value_or(clues.usual);
    if (arguments.has("piece"))
        clues.piece = findPiece(seen, arguments.text("piece"), clues.usual ? clues.usual : seen.mainMap())
                          .value_or(nullptr);
    const Result<const MapDefinition*> map = findMap(seen, clues);
    TRY(map);
    return Situation(seen, std::make_shared<const Ground>(seen, **map, pack),
                     PhaseMark::at(game.timeline, step));
}

Result<QString> Position::side(const Arguments& arguments) const
{
    if (!arguments.has("side"))
        return game.timeline[step].state.viewerFor(viewpoint.password).side;
    QStringList sides = namesOf(pack->sides) + game.module->sides();
    sides.removeDuplicates();
    const auto found = std::ranges::find(sides, folded(arguments.text("side")), folded);
    if (sides.isEmpty() && game.module->isStandIn())
        return fail(Tr::tr("The sides are in the module, which was not found. Name it with --module."));
    if (found == sides.end())
        return fail(Tr::tr("There is no side \"%1\". The sides are: %2.")
                        .arg(arguments.text("side"), sides.join(", "_L1)));
    return *found;
}

Operation calculator(const QString& name, const QString& summary, const QString& example,
                     const QList<Parameter>& parameters, Result<Answer> (*run)(Call& call))
{
    return {.name = name,
            .summary = summary,
            .parameters = gameParameters() << parameters << packParameter() << jsonParameter(),
            .run = run,
            .defaultStep = DefaultStep::End,
            .verb = VerbForm{example},
            .tool = ToolForm{},
            .servesExamples = true};
}

Parameter sideParameter()
{
    return {"side", Parameter::Type::Text,
            Tr::tr("Whose units count as own, if not yours. It uncovers no secret.")};
}

} // namespace hexlens::pack
