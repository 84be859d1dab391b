#include "core/gamepack/guessing/terrain_guess.h"
#include "core/gamepack/setup/terrain_marks.h"
#include "core/operations/pack/pack_setup.h"
#include "core/queries/csv.h"
#include "core/render/export.h"

namespace hexlens::pack {
namespace {

Result<Ground::Pointer> groundOf(const QJsonObject& json, const GameView& view, const Call& call)
{
    const Result<Pack::Pointer> pack = Pack::read(json);
    TRY(pack);
    const Result<const MapDefinition*> map = mapForTerrain(view, **pack, call.text("map"));
    TRY(map);
    return std::make_shared<const Ground>(view, **map, *pack);
}

Result<void> addMarks(QJsonObject& json, const GameView& view, Call& call)
{
    const Result<Ground::Pointer> ground = groundOf(json, view, call);
    TRY(ground);
    TerrainMarks marks(**ground);
    for (const QString& mark : call.texts("mark")) {
        const QString kinds = mark.section(u'=', 0, 0).trimmed();
        const QStringList places = mark.section(u'=', 1).split(u',', Qt::SkipEmptyParts);
        if (kinds.isEmpty() || places.isEmpty())
            return call.wrongCall(
                Tr::tr("A mark has the form woods=0304,0305 or river=0304|0305, not \"%1\".").arg(mark));
        for (const QString& place : places)
            TRY(marks.add(place.trimmed(), kinds));
    }
    const Result<QString> done = marks.writeTo(json);
    TRY(done);
    for (const QString& doubt : done->split(u'\n').mid(1))
        call.warn(doubt);
    return {};
}

Answer listOfPlaces(const QJsonObject& json, const Ground& ground)
{
    const TerrainEdit marks(json, ground);
    QList<QStringList> table{{u"hex"_s, u"x"_s, u"y"_s, u"terrain"_s, u"marked"_s}};
    Answer answer;
    for (SpaceIndex index = 0; const Space& hex : ground.hexes()) {
        const bool isMarked = !marks.kindsAt({index, index}).isEmpty();
        const QStringList kinds = terrainNames(hex.terrain);
        table.append({hex.name, QString::number(hex.centre.x()), QString::number(hex.centre.y()),
                      kinds.join(u'+'), QVariant(isMarked).toString()});
        answer.rows.append({{"place"_L1, hex.name},
                            {"x"_L1, hex.centre.x()},
                            {"y"_L1, hex.centre.y()},
                            {"terrain"_L1, QJsonArray::fromStringList(kinds)},
                            {"marked"_L1, isMarked}});
        ++index;
    }
    answer.text = QString::fromUtf8(toCsv(table)).remove(u'\r');
    return answer;
}

QString countsIn(const QList<TerrainGuess::Guess>& guesses)
{
    QMap<QString, qsizetype> counts;
    for (const TerrainGuess::Guess& guess : guesses)
        ++counts[guess.terrain];
    QStringList parts;
    for (const auto& [kind, count] : counts.asKeyValueRange())
        parts.append(u"%1 %2"_s.arg(kind, QString::number(count)));
    return parts.join(", "_L1);
}

/// What was guessed, and which places to mark next.
Result<Answer> adviceOn(const TerrainGuess& guess, const Ground& ground, const MapArt& art, const Call& call)
{
    const QStringList lines{
        guess.hexes.isEmpty() ? Tr::tr("No hex was guessed. Mark a few of each kind, the map's default too.")
                              : Tr::tr("Guessed hexes: %1.").arg(countsIn(guess.hexes)),
        guess.hexsides.isEmpty()
            ? Tr::tr("No hexside was guessed. Mark a few of each kind, and some as \"none\".")
            : Tr::tr("Guessed hexsides: %1.").arg(countsIn(guess.hexsides)),
        Tr::tr("Mark these next:")};
    QList<TerrainGuess::Guess> next = guess.doubtful();
    for (const TerrainEdit::Spot& hex :
         next.isEmpty() ? hexesToMarkFirst(ground, art) : QList<TerrainEdit::Spot>())
        next.append({hex, ground[hex.first].name, {}, {}, 0});
    QList<TerrainEdit::Spot> spots;
    QStringList captions;
    Answer answer;
    for (const TerrainGuess::Guess& each : std::as_const(next)) {
        spots.append(each.spot);
        //: A hex, its guessed terrain, and the next most likely.
        captions.append(each.terrain.isEmpty()
                            ? each.name
                            : Tr::tr("%1: %2, or %3").arg(each.name, each.terrain, each.runnerUp));
        answer.rows.append({{"place"_L1, each.name},
                            {"guess"_L1, textOrNull(each.terrain)},
                            {"runner_up"_L1, textOrNull(each.runnerUp)}});
    }
    answer.text = (lines + captions).join(u'\n');
    const Result<QByteArray> png = encodePng(art.sheetOf(spots, captions));
    TRY(png);
    if (call.has("picture"))
        TRY(call.context().writeResult(call.text("picture"), *png));
    if (call.context().agent() != nullptr) {
        answer.file = *png;
        answer.fileType = u"image/png"_s;
    }
    return answer;
}

Result<Answer> runPackTerrain(Call& call)
{
    const Result<PackAndGame> subject = subjectOf(call);
    TRY(subject);
    const Timeline& timeline = subject->game.timeline;
    const GameView view(timeline[timeline.stepCount()].state, {});
    const Result<QJsonObject> stored = subject->folder.readJson();
    TRY(stored);
    QJsonObject json = *stored;
    if (call.flag("list") && !call.texts("mark").isEmpty())
        return call.wrongCall(Tr::tr("Give either \"mark\" or \"list\"."));
    if (!call.texts("mark").isEmpty())
        TRY(addMarks(json, view, call));
    const Result<Ground::Pointer> ground = groundOf(json, view, call);
    TRY(ground);
    if (call.flag("list"))
        return listOfPlaces(json, **ground);
    const Result<MapArt> art = MapArt::of(view, **ground, call.context().images(subject->game.module));
    TRY(art);
    const Result<TerrainGuess> guess = TerrainGuess::of(json, **ground, *art, call.progress());
    TRY(guess);
    json = guess->appliedTo(json, **ground);
    if (json != *stored)
        TRY(call.whileWriting([&] { return subject->folder.store(json); }));
    return adviceOn(*guess, **ground, *art, call);
}

} // namespace

Operation packTerrainOperation()
{
    const QList<Parameter> parameters{
        packParameter(),
        Parameter{.name = "mark",
                  .type = Parameter::Type::Repeated,
                  .description =
                      Tr::tr("For terrain: what these hexes or hexsides are. It may be given several times."),
                  .valueName = u"KIND=PLACES"_s}
            .toldToTools(
                u"Such as \"woods=0304,0305\", \"river=0304|0305\", or \"none=0101|0102\" for a plain hexside."_s),
        flagParameter(
            "list", Tr::tr("For terrain: list every place with its centre and terrain, and guess nothing.")),
        textParameter("picture", Tr::tr("For terrain: also draw the places to mark next, as PNG."), u"FILE"_s)
            .only(Parameter::Offer::ToVerb),
        mapParameter(Tr::tr("With --terrain: the map.")).toldToTools(u"The map, if not the pack's first."_s),
        savedGameParameter(),
        jsonParameter()};
    return {
        .name = u"pack_terrain"_s,
        .parameters = parameters,
        .run = runPackTerrain,
        .effect = Operation::Effect::Replaces,
        .verb = packVerb(),
        .tool = ToolForm{
            .description =
                u"Read terrain from the map's art. Mark a few hexes or hexsides of each kind; it guesses the rest into the pack, and shows those to mark next. Call it first with no marks."_s,
            .rowsField = u"places"_s}};
}

} // namespace hexlens::pack
