#include "core/base/java.h"
#include "core/base/json.h"
#include "core/game/piece_tag.h"
#include "core/game/place_name.h"
#include "core/operations/operation.h"
#include "core/operations/text_table.h"
#include "core/queries/csv.h"
#include "core/queries/piece_list.h"
#include "core/queries/search_doubts.h"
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
    const QString name = placeName(view.asSeen(evaluation), {index, *point});
    const BoardLayout* layout = &view.state().layout(index);
    return PieceTest([=, point = *point, range = *range](const PieceInPlay& piece) {
        if (piece.place().map != index)
            return false;
        if (isNear)
            return layout->range(point, piece.place().position) <= range;
        return piece.place().position == point
               || piece.text(u"CurrentZone"_s).compare(place, Qt::CaseInsensitive) == 0
               || (name != "offboard"_L1 && placeName(piece.asSeen(), piece.place()) == name);
    });
}

using FoundPieces = std::vector<const Entity*>;

Answer piecesAsRows(const FoundPieces& found, const GameAsSeen& asSeen, const Call& call)
{
    Answer answer;
    ImageStore images(asSeen.state->module->assets());
    const QString task = Tr::tr("Listing the pieces");
    for (const Entity* entity : found) {
        call.showTask(task, answer.rows.size(), std::ssize(found));
        const PieceInPlay piece(asSeen, *entity);
        QJsonObject row = pieceJson(piece);
        const QRect bounds = figureOf(piece, images).bounds;
        row.insert("bounds"_L1, QJsonArray{bounds.x(), bounds.y(), bounds.width(), bounds.height()});
        row.insert("tag"_L1, pieceTag(entity->id));
        row.insert("place"_L1, textOrNull(placeName(asSeen, piece.place())));
        if (call.has("raw"))
            row.insert("state"_L1, stateJson(piece));
        answer.rows.append(row);
    }
    return answer;
}

QStringList cellsOfPiece(const PieceInPlay& piece)
{
    const Place& place = piece.place();
    return {piece.id().text(),
            place.map ? piece.asSeen().state->module->map(*place.map).name : QString(),
            placeName(piece.asSeen(), place),
            QString::number(place.position.x()),
            QString::number(place.position.y()),
            piece.name()};
}

Answer piecesAsText(const FoundPieces& found, const GameAsSeen& asSeen, const Call& call)
{
    QList<QStringList> table{
        {Tr::tr("ID"), Tr::tr("MAP"), Tr::tr("LOCATION"), u"X"_s, u"Y"_s, Tr::tr("NAME")}};
    for (const Entity* entity : found) {
        const PieceInPlay piece(asSeen, *entity);
        table.append(cellsOfPiece(piece));
        if (call.has("raw"))
            table.last().append(QVariant(stateJson(piece).toVariantList()).toStringList().join(" | "_L1));
    }
    return {alignedTable(table)};
}

/// With a column for each property that any of them has.
Answer piecesAsCsv(const FoundPieces& found, const GameAsSeen& asSeen)
{
    QList<QStringList> table;
    QList<QMap<QString, QString>> properties;
    QMap<QString, QString> all;
    for (const Entity* entity : found) {
        const PieceInPlay piece(asSeen, *entity);
        table.append(cellsOfPiece(piece) << pieceTag(entity->id));
        QMap<QString, QString>& own = properties.emplace_back();
        for (const Property& property : piece.properties())
            own.insert(property.name, property.value);
        all.insert(own);
    }
    const QStringList names = all.keys();
    for (qsizetype i = 0; i < table.size(); ++i) {
        for (const QString& name : names)
            table[i].append(properties[i].value(name));
    }
    table.prepend(u"id map place x y name tag"_s.split(u' ') + names);
    return csvAnswer(toCsv(table));
}

Result<Answer> runPieces(Call& call)
{
    const Result<PieceSearch> search = PieceSearch::parse(call.text("where"));
    if (!search)
        return call.wrongCall(search.error().message);
    if (call.wantsJson() && call.has("csv"))
        return call.wrongCall(Tr::tr("--json does not go with --csv or --sheet."));
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    const GameView& view = opened->view;
    if (!call.has("step") && opened->game.timeline.stepCount() > 0 && !call.wantsJson())
        call.remark(Tr::tr("This is the start of the log. --step end gives its end."));
    for (const QString& doubt : doubtsAboutSearch(call.text("where"), view))
        call.warn(doubt);
    Evaluation evaluation;
    const GameAsSeen asSeen = view.asSeen(evaluation);
    const Result<PieceTest> isThere = placeTest(call, view, evaluation);
    TRY(isThere);
    FoundPieces found = view.pieces();
    std::erase_if(found, [&](const Entity* entity) {
        const PieceInPlay piece(asSeen, *entity);
        return !(*isThere)(piece) || !search->finds(piece);
    });
    Answer answer;
    if (call.has("csv"))
        answer = piecesAsCsv(found, asSeen);
    else
        answer = call.wantsJson() ? piecesAsRows(found, asSeen, call) : piecesAsText(found, asSeen, call);
    call.warn(evaluation.diagnostics());
    return answer;
}

} // namespace

Operation piecesOperation()
{
    return {
        .name = u"pieces"_s,
        .summary = Tr::tr("A row for each piece in view"),
        .parameters =
            {mapParameter(Tr::tr("Only the pieces on this map.")),
             textParameter("at", Tr::tr("Only those in this hex, region or zone, or at x,y."), u"PLACE"_s),
             textParameter("near", Tr::tr("Only those within --range of this place."), u"PLACE"_s),
             textParameter("range",
                           Tr::tr("In hexes or squares, or in pixels without them. The default is 1."),
                           u"N"_s),
             textParameter("where", Tr::tr("Only those that fit a name, a place or an expression."),
                           u"TEXT"_s),
             flagParameter("csv", Tr::tr("As a table for a spreadsheet, with a column for each property.")),
             flagParameter("raw", Tr::tr("Add each trait's state as text."))},
        .run = runPieces,
        .verb = VerbForm{.example = u"game.vsav --near 0804 --range 2 --where '{Side == \"Red\"}'"_s}};
}

} // namespace hexlens::operations
