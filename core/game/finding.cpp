#include "core/game/finding.h"

#include "core/base/java.h"
#include "core/base/near_matches.h"
#include "core/base/typed_text.h"
#include "core/game/command.h"
#include "core/game/global_scope.h"
#include "core/game/piece_tag.h"
#include "core/vasl/boards/board_archive.h"

namespace hexlens {
namespace {

Result<const Entity*> onlyPieceOf(QList<const Entity*> matches, const GameView& view, const QString& wanted,
                                  const MapDefinition* preferredMap)
{
    const auto liesElsewhere = [&](const Entity* entity) {
        return view.entities().placeOf(*entity).map != preferredMap->index;
    };
    if (preferredMap != nullptr && !std::ranges::all_of(matches, liesElsewhere))
        matches.removeIf(liesElsewhere);
    if (matches.size() == 1)
        return matches.first();
    QStringList ids;
    for (const Entity* entity : matches.mid(0, 10))
        ids.append(entity->id.text());
    return fail(Tr::tr("%n pieces are called \"%1\". Give one's id: %2", nullptr, toInt(matches.size()))
                    .arg(wanted, ids.join(", "_L1)));
}

} // namespace

Result<const Entity*> findPiece(const GameView& view, const QString& text, const MapDefinition* preferredMap)
{
    if (const Entity* entity = view.entities().find(PieceId(text.trimmed()));
        entity != nullptr && entity->kind != Entity::Kind::Stack)
        return entity;
    const QString wanted = folded(text);
    const bool looksLikeId = java::parseDouble(wanted).has_value();
    const std::vector<const Entity*> pieces = view.pieces();
    Evaluation evaluation;
    QStringList known;
    QList<const Entity*> named;
    for (const Entity* entity : pieces) {
        const QString name = PieceInPlay(view.asSeen(evaluation), *entity).name();
        known.append(looksLikeId ? entity->id.text() : name);
        if (folded(name) == wanted || (wanted.size() == pieceTagLength && pieceTag(entity->id) == wanted))
            named.append(entity);
    }
    if (named.isEmpty() && !wanted.isEmpty()) {
        std::ranges::copy_if(pieces, std::back_inserter(named), [&](const Entity* entity) {
            return folded(PieceInPlay(view.asSeen(evaluation), *entity).text(u"BasicName"_s)) == wanted;
        });
    }
    if (named.isEmpty())
        return fail(Tr::tr("There is no piece \"%1\" in view.").arg(text.trimmed())
                    + didYouMean(text.trimmed(), known));
    return onlyPieceOf(named, view, text.trimmed(), preferredMap);
}

Result<QPoint> findPlace(const GameView& view, const MapDefinition& map, const QString& text)
{
    Evaluation evaluation;
    const std::shared_ptr<const PlaceNames> places =
        view.state().layout(map.index).namedPlaces(GlobalScope(view.asSeen(evaluation)));
    // Names come first: some grids call a square "3,4".
    if (const std::optional<QPoint> named = places->find(text))
        return *named;
    const QStringList numbers = QString(text).remove(u' ').split(u',');
    if (numbers.size() == 2 && java::parseInt(numbers[0]) && java::parseInt(numbers[1]))
        return command::pointOf(numbers[0], numbers[1]);
    if (const Result<const Entity*> piece = findPiece(view, text, &map); piece && !text.trimmed().isEmpty()) {
        if (const Place place = view.entities().placeOf(**piece); place.map == map.index)
            return place.position;
    }
    QStringList names;
    for (const NamedPlace& place : places->all())
        names.append(place.name);
    QString hint = didYouMean(text.simplified(), names);
    if (hint.isEmpty() && !names.isEmpty())
        hint = u' ' + Tr::tr("The map's places have names like \"%1\".").arg(names[names.size() / 2]);
    return fail(Tr::tr("%1 has no place \"%2\".").arg(map.name, text.simplified()) + hint);
}

Result<const MapDefinition*> findMap(const GameView& view, const MapClues& clues)
{
    if (clues.name)
        return view.findMap(*clues.name);
    if (clues.piece != nullptr) {
        if (const std::optional<MapIndex> map = view.entities().placeOf(*clues.piece).map)
            return &view.module().map(*map);
    }
    const MapDefinition* usual =
        clues.usual != nullptr && view.canSee(*clues.usual) ? clues.usual : view.mainMap();
    if (usual == nullptr)
        return fail(Tr::tr("There is no map in view."));
    const auto lacksAPlace = [&](const MapDefinition* map) {
        return !std::ranges::all_of(
            clues.places, [&](const QString& place) { return findPlace(view, *map, place).has_value(); });
    };
    if (!lacksAPlace(usual))
        return usual;
    QList<const MapDefinition*> others = view.maps();
    others.removeIf(lacksAPlace);
    return others.size() == 1 ? others.first() : usual;
}

std::optional<QString> findBoard(const QStringList& names, const QString& text)
{
    const QString typed = text.trimmed();
    const QString bare = typed.startsWith(BoardArchive::filePrefix, Qt::CaseInsensitive)
                             ? typed.mid(BoardArchive::filePrefix.size())
                             : typed;
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const QString& spelling : {typed, bare, QString(u'0' + bare)}) {
            const auto found = std::ranges::find_if(
                names, [&](const QString& name) { return name.compare(spelling, sensitivity) == 0; });
            if (found != names.end())
                return *found;
        }
    }
    return std::nullopt;
}

} // namespace hexlens
