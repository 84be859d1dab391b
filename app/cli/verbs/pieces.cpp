#include "app/cli/table.h"
#include "app/cli/verbs/verbs.h"
#include "core/base/java.h"
#include "core/render/painters/painters.h"
#include "core/report/piece_list.h"

#include <QJsonArray>

namespace hexlens {
namespace {

using PieceTest = std::function<bool(const PieceInPlay&)>;

Result<PieceTest> placeTest(Invocation& call, const GameView& view, Inquiry& inquiry)
{
    const bool isNear = call.has("near");
    if (!call.has("map") && !call.has("at") && !isNear)
        return PieceTest([](const PieceInPlay& /*piece*/) { return true; });
    if (isNear && call.has("at"))
        return call.wrongCall(Tr::tr("Give either --at or --near."));
    const std::optional<int> range = java::parseInt(call.value("range"));
    if (!range || *range < 0)
        return call.wrongCall(Tr::tr("--range takes a whole number, not \"%1\".").arg(call.value("range")));
    const Result<const MapDefinition*> map = call.map(view);
    TRY(map);
    const MapIndex index = (*map)->index;
    if (!call.has("at") && !isNear)
        return PieceTest([=](const PieceInPlay& piece) { return piece.place().map == index; });

    const QString place = call.value(isNear ? "near" : "at");
    const Result<QPoint> point = findPlace(view.reading(inquiry), **map, place);
    TRY(point);
    const QString name = locationName(view.reading(inquiry), {index, *point});
    const BoardLayout* layout = &view.state().layout(index);
    return PieceTest([=, point = *point, range = *range](const PieceInPlay& piece) {
        if (piece.place().map != index)
            return false;
        if (isNear)
            return layout->range(point, piece.place().position) <= range;
        return piece.place().position == point
               || piece.text(u"CurrentZone"_s).compare(place, Qt::CaseInsensitive) == 0
               || (name != "offboard"_L1 && piece.text(u"LocationName"_s) == name);
    });
}

Result<Exit> runPieces(Invocation& call)
{
    const Result<PieceSearch> search = PieceSearch::parse(call.value("where"));
    if (!search)
        return call.wrongCall(search.error().message);
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    const GameView& view = opened->view;
    Inquiry inquiry;
    const Result<PieceTest> isThere = placeTest(call, view, inquiry);
    TRY(isThere);

    ImageStore images(view.module().assets());
    QList<QStringList> table{
        {Tr::tr("ID"), Tr::tr("MAP"), Tr::tr("LOCATION"), u"X"_s, u"Y"_s, Tr::tr("NAME")}};
    const QString task = Tr::tr("Listing the pieces");
    const auto pieces = view.pieces();
    for (qsizetype done = 0; const Entity* entity : pieces) {
        call.showTask(task, done++, std::ssize(pieces));
        const PieceInPlay piece(view.reading(inquiry), *entity);
        if (!(*isThere)(piece) || !search->finds(piece))
            continue;
        if (call.wantsJson()) {
            QJsonObject row = pieceJson(piece);
            const QRect bounds = figureOf(piece, images).bounds;
            row.insert("bounds"_L1, QJsonArray{bounds.x(), bounds.y(), bounds.width(), bounds.height()});
            if (call.has("raw"))
                row.insert("state"_L1, stateJson(piece));
            call.print(row);
            continue;
        }
        const Place& place = piece.place();
        table.append({entity->id.text(), place.map ? view.module().map(*place.map).name : QString(),
                      locationName(piece.reading(), place), QString::number(place.position.x()),
                      QString::number(place.position.y()), piece.name()});
        if (call.has("raw"))
            table.last().append(QVariant(stateJson(piece).toVariantList()).toStringList().join(" | "_L1));
    }
    if (!call.wantsJson())
        call.print(alignedTable(table));
    call.warn(inquiry.diagnostics());
    return Exit::Success;
}

} // namespace

Verb piecesVerb()
{
    return {u"pieces"_s,
            Tr::tr("A row for each piece in view"),
            u"game.vsav --near 0804 --range 2 --where '{Side == \"Red\"}'"_s,
            {mapOption(Tr::tr("Only the pieces on this map.")),
             {u"at"_s, Tr::tr("Only those in this hex, region or zone, or at x,y."), u"PLACE"_s},
             {u"near"_s, Tr::tr("Only those within --range of this place."), u"PLACE"_s},
             {u"range"_s, Tr::tr("In hexes or squares, or in pixels without them. The default is 1."), u"N"_s,
              u"1"_s},
             {u"where"_s, Tr::tr("Only those that fit a name, a place or an expression."), u"TEXT"_s},
             {u"raw"_s, Tr::tr("Add each trait's state as text.")}},
            runPieces};
}

} // namespace hexlens
