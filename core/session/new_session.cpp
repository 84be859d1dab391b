#include "core/session/new_session.h"

#include "core/base/near_matches.h"
#include "core/game/new_game.h"
#include "core/game/state_writer.h"

#include <QRandomGenerator>

namespace hexlens {
namespace {

Result<QMap<MapIndex, QString>> chosenBoards(const Module& module, const QMap<QString, QString>& wanted)
{
    QMap<MapIndex, QString> boards;
    for (const auto& [mapName, board] : wanted.asKeyValueRange()) {
        const MapDefinition* map =
            mapName.isEmpty() ? mapsWithChoiceOfBoard(module).value(0) : module.findMap(mapName);
        if (!map)
            return fail(Tr::tr("The module has no map \"%1\" with a choice of boards.").arg(mapName));
        const QStringList names = map->boardNames();
        for (const QString& name : names) {
            if (name.compare(board, Qt::CaseInsensitive) == 0)
                boards.insert(map->index, name);
        }
        if (!boards.contains(map->index))
            return fail(Tr::tr("The map \"%1\" has no board \"%2\".").arg(map->name, board)
                        + didYouMean(board, names));
    }
    return boards;
}

} // namespace

quint32 randomIdOrder()
{
    return QRandomGenerator::system()->generate();
}

Result<void> setUpAnew(Game& game, const QMap<QString, QString>& wantedBoards, std::optional<quint32> idOrder)
{
    if (game.origin != Origin::NewGame && !wantedBoards.isEmpty())
        return fail(Tr::tr("A predefined set-up has its own boards."));
    if (game.origin != Origin::NewGame || (wantedBoards.isEmpty() && idOrder == game.idOrder))
        return {};
    const Result<QMap<MapIndex, QString>> boards = chosenBoards(*game.module, wantedBoards);
    TRY(boards);
    const GameState start = startingPosition(game.module, game.diagnostics, *boards);
    const Result<SaveFile> save = SaveFile::fromText(
        saveText(idOrder ? withIdsDealt(start, *idOrder) : start, ChainForm::Flat), game.module->path());
    TRY(save);
    const Result<Timeline> timeline = Timeline::replay(game.module, *save);
    TRY(timeline);
    game.save = *save;
    game.timeline = *timeline;
    game.idOrder = idOrder;
    return {};
}

Result<Session> startNewGame(Game game, const NewGame& wish, const Chance& chance)
{
    TRY(setUpAnew(game, wish.boards, wish.idOrder));
    QList<Order> orders{action::Start{}};
    if (!wish.name.isEmpty() || !wish.side.isEmpty())
        orders.prepend(action::Join{wish.side, wish.name});
    const Session session(std::move(game));
    return session.edit(session.lastStep(), wish.viewpoint, orders, QDateTime::currentDateTime(), chance);
}

QList<const MapDefinition*> mapsWithChoiceOfBoard(const Module& module)
{
    QList<const MapDefinition*> maps;
    for (const MapDefinition& map : module.maps()) {
        if (map.boards().size() > 1 && map.defaultLayout().isEmpty() && &map != module.vaslMap())
            maps.append(&map);
    }
    return maps;
}

QString customCodeWarning(const Module& module)
{
    constexpr qsizetype mostNamed = 5;
    if (module.isVasl())
        return Tr::tr("Hexlens runs none of VASL's Java code. Its counters, dice and everyday tools work "
                      "here too, but you "
                      "must reveal hidden fortifications yourself, and the solitaire tools do nothing.");
    const QStringList classes = module.customClasses();
    if (classes.isEmpty())
        return {};
    return Tr::tr("This module has Java code of its own, which Hexlens does not run: %1. Whatever that does "
                  "in VASSAL will not happen here.")
        .arg((classes.size() > mostNamed ? classes.first(mostNamed) + QStringList{u"…"_s} : classes)
                 .join(", "_L1));
}

} // namespace hexlens
