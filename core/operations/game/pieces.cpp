#include "core/base/java.h"
#include "core/operations/operation.h"
#include "core/operations/text_table.h"
#include "core/queries/piece_list.h"
#include "core/render/painters/painters.h"

#include <QJsonArray>

namespace hexlens::operations {
namespace {

using PieceTest = std::function<bool(const PieceInPlay&)>;

Result<PieceTest> placeTest(Call& call, const GameView& view, Evaluation& evaluation)
{
    const bool isNear = call.has("near");
    if (!call.has("map") && !call.has("at") && !isNear)
        return PieceTest([](const PieceInPlay& /*piece*/) { return true; });
    if (isNear && call.has("at"))
        return call.wrongCall(Tr::tr("Give either --at or --near."));
    const std::optional<int> range = java::parseInt(call.text("range", u"1"_s));
    if (!range || *range < 0)
        return call.wrongCall(Tr::tr("--range takes a whole number, not \"%1\".").arg(call.text("range")));
    const Result<const MapDefinition*> map = call.map(view, {.places = call.textsOf({"at", "near"})});
    TRY(map);
    const MapIndex index = (*map)->index;
    if (!call.has("at") && !isNear)
        return PieceTest([=](const PieceInPlay& piece) { return piece.place().map == index; });

    const QString place = call.text(isNear ? "near" : "at");
    const Result<QPoint> point = findPlace(view, **map, place);
    TRY(point);
    const QString name = locationName(view.asSeen(evaluation), {index, *point});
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

Result<Answer> runPieces(Call& call)
{
    const Result<PieceSearch> search = PieceSearch::parse(call.text("where"));
    if (!search)
        return call.wrongCall(search.error().message);
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    const GameView& view = opened->view;
    Evaluation evaluation;
    const Result<PieceTest> isThere = placeTest(call, view, evaluation);
    TRY(isThere);

    Answer answer;
    ImageStore images(view.module().assets());
    QList<QStringList> table{
        {Tr::tr("ID"), Tr::tr("MAP"), Tr::tr("LOCATION"), u"X"_s, u"Y"_s, Tr::tr("NAME")}};
    const QString task = Tr::tr("Listing the pieces");
    const auto pieces = view.pieces();
    for (qsizetype done = 0; const Entity* entity : pieces) {
        call.showTask(task, done++, std::ssize(pieces));
        const PieceInPlay piece(view.asSeen(evaluation), *entity);
        if (!(*isThere)(piece) || !search->finds(piece))
            continue;
        if (call.wantsJson()) {
            QJsonObject row = pieceJson(piece);
            const QRect bounds = figureOf(piece, images).bounds;
            row.insert("bounds"_L1, QJsonArray{bounds.x(), bounds.y(), bounds.width(), bounds.height()});
            if (call.has("raw"))
                row.insert("state"_L1, stateJson(piece));
            answer.rows.append(row);
            continue;
        }
        const Place& place = piece.place();
        table.append({entity->id.text(), place.map ? view.module().map(*place.map).name : QString(),
                      locationName(piece.asSeen(), place), QString::number(place.position.x()),
                      QString::number(place.position.y()), piece.name()});
        if (call.has("raw"))
            table.last().append(QVariant(stateJson(piece).toVariantList()).toStringList().join(" | "_L1));
    }
    if (!call.wantsJson())
        answer.text = alignedTable(table);
    call.warn(evaluation.diagnostics());
    return answer;
}

} // namespace

Operation piecesOperation()
{
    return {
        .name = u"pieces"_s,
        .summary = Tr::tr("A row for each piece in view"),
        .parameters = {mapParameter(Tr::tr("Only the pieces on this map.")),
                       textParameter("at", Tr::tr("Only those in this hex, region or zone, or at x,y."),
                                     u"PLACE"_s),
                       textParameter("near", Tr::tr("Only those within --range of this place."), u"PLACE"_s),
                       textParameter(
                           "range",
                           Tr::tr("In hexes or squares, or in pixels without them. The default is 1."),
                           u"N"_s),
                       textParameter("where", Tr::tr("Only those that fit a name, a place or an expression."),
                                     u"TEXT"_s),
                       flagParameter("raw", Tr::tr("Add each trait's state as text."))},
        .run = runPieces,
        .verb = VerbForm{.example = u"game.vsav --near 0804 --range 2 --where '{Side == \"Red\"}'"_s}};
}

} // namespace hexlens::operations
