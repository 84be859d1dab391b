#include "core/base/java.h"
#include "core/game/open_options.h"
#include "core/game/place_name.h"
#include "core/gamepack/calculators/move_audit.h"
#include "core/gamepack/calculators/supply.h"
#include "core/gamepack/calculators/victory.h"
#include "core/gamepack/model/lists.h"
#include "core/operations/pack/news.h"
#include "core/operations/pack/position.h"
#include "core/queries/summary.h"

#include <QFileInfo>

namespace hexlens::pack {
namespace {

/// A report, as it is put together.
struct ReportParts {
    QStringList lines;
    QJsonObject json;

    void addSection(const QString& title, const QStringList& rows)
    {
        if (!rows.isEmpty())
            lines += QStringList{QString(), title} + rows;
    }
};

void addTurn(ReportParts& parts, const Position& position, const Situation& situation, const QString& side)
{
    const GameView& view = situation.view();
    const Phase* phase = situation.phase();
    const std::optional<PhaseMark>& mark = situation.phaseMark();
    const QString turn = turnText(view);
    //: %1 is the number of a turn, and %2 a phase.
    QStringList head{view.module().name(), turn,
                     mark ? Tr::tr("Turn %1, %2").arg(QString::number(mark->turn), mark->phase) : QString()};
    head.removeAll(QString());
    //: %1 is a side.
    const QString seat = side.isEmpty() ? Tr::tr("You have no side.") : Tr::tr("You are %1.").arg(side);
    head.append(seat + u' '
                + Tr::tr("Step %1 of %2.").arg(position.step).arg(position.game.timeline.stepCount()));
    parts.lines.append(head.join(". "_L1));
    if (phase != nullptr && !phase->text.isEmpty())
        parts.lines.append(u"%1: %2"_s.arg(phase->name, phase->text) + cited(phase->cite));
    if (phase == nullptr && !situation.pack().phases.isEmpty())
        parts.lines.append(Tr::tr("The phase is not known. The order \"phase\" sets it."));

    QStringList values;
    QJsonObject globals;
    for (const PropertyRow& property : globalProperties(view)) {
        globals.insert(property.key, property.value);
        if (!property.value.isEmpty())
            values.append(property.key + u' ' + property.value.simplified().left(60));
    }
    if (!values.isEmpty())
        parts.lines.append(values.join(", "_L1));
    parts.json = {{"game"_L1, view.module().name()},
                  {"turn"_L1, textOrNull(turn)},
                  {"pack_turn"_L1, mark ? QJsonValue(mark->turn) : QJsonValue()},
                  {"phase"_L1, textOrNull(phase ? phase->name : QString())},
                  {"phasing_side"_L1, textOrNull(phase ? phase->side : QString())},
                  {"side"_L1, textOrNull(side)},
                  {"step"_L1, position.step},
                  {"map"_L1, situation.ground().map().name},
                  {"globals"_L1, globals},
                  {"victory"_L1, QJsonValue()}};
}

void addVictory(ReportParts& parts, const Situation& situation)
{
    const VictoryCondition* condition = victoryIn(situation);
    if (condition == nullptr)
        return;
    parts.lines.append((condition->winner.isEmpty()
                            ? Tr::tr("GAME OVER, a draw: %1").arg(condition->text)
                            : Tr::tr("GAME OVER, %1 wins: %2").arg(condition->winner, condition->text))
                       + cited(condition->cite));
    parts.json.insert("victory"_L1, QJsonObject{{"winner"_L1, textOrNull(condition->winner)},
                                                {"text"_L1, condition->text},
                                                {"cite"_L1, textOrNull(condition->cite)}});
}

QString placeOfUnit(const Situation& situation, const Unit& unit)
{
    return unit.hex ? situation.ground()[*unit.hex].name
                    : placeName(situation.asSeen(), situation.view().entities().placeOf(*unit.entity));
}

/// The hex's name, its terrain unless that is the map's usual, and whether the enemy is near.
QString placeLabel(const Situation& situation, const Unit& unit)
{
    const QString usual = folded(situation.ground().defaultTerrain());
    QStringList facts =
        unit.hex && !unit.side.isEmpty() ? terrainNames(situation.terrainAt(*unit.hex)) : QStringList();
    facts.removeIf([&](const QString& kind) { return folded(kind) == usual; });
    if (unit.hex && situation.isInEnemyZone(*unit.hex, unit.side))
        //: Of a hex. ZOC is a zone of control.
        facts.append(Tr::tr("in enemy ZOC"));
    return placeOfUnit(situation, unit) + (facts.isEmpty() ? QString() : u" (%1)"_s.arg(facts.join(", "_L1)));
}

void addUnits(ReportParts& parts, const Situation& situation, Units units, const QString& title,
              QLatin1StringView key, const QHash<PieceId, Spent>& spent)
{
    std::ranges::stable_sort(units, {}, &Unit::hex);
    QStringList places;
    QHash<QString, QStringList> byPlace;
    QJsonArray rows;
    std::map<QString, SupplyLines> supply;
    for (const Unit* unit : std::as_const(units)) {
        const SupplyLines& lines = supply.try_emplace(unit->side, situation, unit->side).first->second;
        const std::optional<SpaceIndex> hex = unit->hex;
        const bool isSupplied = !hex || situation.ground()[*hex].sides.isEmpty() || lines.reach(*hex);
        QStringList facts{unit->isConcealed ? Tr::tr("concealed") : QString(), unit->ratingsText()};
        const double points = spent.value(unit->entity->id).points;
        if (points > 0)
            //: Of a unit. %1 is movement points.
            facts.append(Tr::tr("has spent %1").arg(numberText(points)));
        if (!isSupplied)
            facts.append(Tr::tr("out of supply"));
        facts.removeAll(QString());
        const QString place = placeLabel(situation, *unit);
        if (!byPlace.contains(place))
            places.append(place);
        byPlace[place].append(unit->title()
                              + (facts.isEmpty() ? QString() : u" [%1]"_s.arg(facts.join(", "_L1))));
        QJsonObject row = unit->toJson(nullptr);
        row.insert("place"_L1, placeOfUnit(situation, *unit));
        row.insert("spent"_L1, points);
        if (lines.isNeeded())
            row.insert("supplied"_L1, isSupplied);
        rows.append(row);
    }
    for (QString& place : places)
        place += ": "_L1 + byPlace.value(place).join("; "_L1);
    parts.addSection(title, places);
    parts.json.insert(key, rows);
}

Result<MoveAudit> auditSince(qsizetype step, const Position& position)
{
    return MoveAudit::of(position.game.timeline, step, position.step, position.viewpoint, position.pack,
                         position.progress);
}

Result<void> addPieces(ReportParts& parts, const Position& position, const Situation& situation,
                       const QString& side, const Arguments& arguments)
{
    const Result<SpaceIndex> middle = arguments.has("near") ? situation.findHex(arguments.text("near")) : -1;
    TRY(middle);
    Units own;
    Units enemies;
    Units others;
    QStringList problems;
    for (const Unit& unit : situation.units()) {
        const int distance = *middle >= 0 && unit.hex ? situation.ground().distance(*middle, *unit.hex) : -1;
        if (*middle >= 0 && (distance < 0 || distance > arguments.wholeNumber("range", 5)))
            continue;
        const bool isOwn = !side.isEmpty() && !situation.pack().areEnemies(side, unit.side);
        if (unit.side.isEmpty())
            others.append(&unit);
        else
            (isOwn ? own : enemies).append(&unit);
        for (const QString& problem : unit.problems)
            problems.append(unit.title() + ": "_L1 + problem);
    }
    const Result<MoveAudit> audit = auditSince(position.step, position);
    TRY(audit);
    const QString map = situation.ground().map().name;
    //: %1 is a map.
    addUnits(parts, situation, own, Tr::tr("Own units on %1:").arg(map), "own"_L1, audit->spent);
    addUnits(parts, situation, enemies,
             side.isEmpty() ? Tr::tr("Units on %1:").arg(map) : Tr::tr("Enemy units in view:"), "enemy"_L1,
             audit->spent);
    addUnits(parts, situation, others, Tr::tr("Other pieces on %1:").arg(map), "other"_L1, {});
    parts.addSection(Tr::tr("Faults of the pack:"),
                     atMost(5, problems + situation.ground().problemsInPlay()));
    return {};
}

/// Hands, boxes and decks, in a line each.
void addElsewhere(ReportParts& parts, const Situation& situation)
{
    const GameView& view = situation.view();
    QMap<QString, QStringList> titles;
    QJsonArray rows;
    QJsonObject decks;
    for (const Entity* entity : view.entities().all()) {
        const Entity* container = view.entities().containerOf(*entity);
        const Place place = view.entities().placeOf(*entity);
        if (!entity->isRegistered || !place.map || (container != nullptr && container->isDeck()))
            continue;
        if (entity->isDeck())
            decks.insert(PieceInPlay(situation.asSeen(), *entity).name(), entity->members.size());
        if (!entity->isPiece() || *place.map == situation.ground().map().index)
            continue;
        const Unit unit = Unit::of(situation.pack(), situation.asSeen(), *entity);
        titles[view.module().map(*place.map).name].append(unit.title());
        QJsonObject row = unit.toJson(nullptr);
        row.insert("map"_L1, view.module().map(*place.map).name);
        row.insert("place"_L1, placeName(situation.asSeen(), place));
        rows.append(row);
    }
    QStringList lines;
    for (const auto& [map, pieces] : titles.asKeyValueRange())
        lines.append(map + ": "_L1 + pieces.join("; "_L1));
    QStringList counts;
    for (const QString& deck : decks.keys())
        counts.append(u"%1 (%2)"_s.arg(deck, QString::number(decks.value(deck).toInt())));
    if (!counts.isEmpty())
        lines.append(Tr::tr("Decks: %1").arg(counts.join(", "_L1)));
    parts.addSection(Tr::tr("Elsewhere:"), lines);
    parts.json.insert("elsewhere"_L1, rows);
    parts.json.insert("decks"_L1, decks);
}

void addNotes(ReportParts& parts, const GameView& view)
{
    QJsonArray notes;
    for (const Note& note : view.state().notes) {
        if (note.text.trimmed().isEmpty())
            continue;
        QStringList quoted;
        for (const QString& line : note.text.trimmed().split(u'\n'))
            quoted.append("> "_L1 + line);
        parts.addSection(noteTitle(note).simplified() + u':', quoted);
        notes.append(QJsonObject{{"title"_L1, noteTitle(note)}, {"text"_L1, note.text}});
    }
    parts.json.insert("notes"_L1, notes);
}

Result<void> addNews(ReportParts& parts, const Position& position, Call& call)
{
    const QString since = call.text("since");
    const Game& game = position.game;
    const bool isFile = !since.isEmpty() && !java::parseInt(since.trimmed());
    // The default, and with another file the start of the chat, is where the latest log begins.
    qsizetype from = 0;
    for (const Chapter& chapter : game.chapters)
        from = chapter.firstStep <= position.step ? chapter.firstStep - 1 : from;
    const Result<qsizetype> step = since.isEmpty() || isFile ? from : parseStep(since, game.timeline);
    TRY(step);
    if (*step > position.step)
        return fail(Tr::tr("\"since\" lies after the step that is reported."));
    parts.json.insert("since"_L1, QJsonValue());
    if (!isFile && *step == position.step)
        return {};
    GameState base = game.timeline[*step].state;
    if (isFile) {
        const Result<Game> other = call.openQuietly({.path = since, .module = game.module});
        TRY(other);
        call.warn(other->diagnostics);
        base = other->timeline[other->timeline.stepCount()].state;
        followOnFrom(game.timeline, 0, base);
    }
    const News news = News::since(base, game, *step, position.step, position.viewpoint);
    const Result<MoveAudit> audit = auditSince(*step, position);
    TRY(audit);
    QStringList warnings;
    for (const MoveWarning& warning : audit->warnings)
        warnings.append(warning.toText());
    parts.addSection(isFile ? Tr::tr("Since %1:").arg(QFileInfo(since).fileName())
                            : Tr::tr("Since step %1:").arg(*step),
                     news.lines());
    parts.addSection(Tr::tr("Moves in the log that the pack questions:"), warnings);
    QJsonObject json = news.toJson();
    json.insert("warnings"_L1, QJsonArray::fromStringList(warnings));
    parts.json.insert("since"_L1, json);
    return {};
}

Result<Answer> answerReport(Call& call)
{
    const Result<Position> opened = Position::open(call, PackNeed::Optional);
    TRY(opened);
    const Position& position = *opened;
    const Result<QString> side = position.side(call);
    TRY(side);
    const Result<Situation> situation = position.situation(call, call.textsOf({"near"}));
    TRY(situation);
    ReportParts parts;
    addTurn(parts, position, *situation, *side);
    addVictory(parts, *situation);
    TRY(addPieces(parts, position, *situation, *side, call));
    if (!call.has("near")) {
        addElsewhere(parts, *situation);
        addNotes(parts, situation->view());
    }
    if (!call.has("near") || call.has("since"))
        TRY(addNews(parts, position, call));
    return Answer{parts.lines.join(u'\n'), parts.json};
}

} // namespace

Operation reportOperation()
{
    using enum Parameter::Type;
    return calculator(
        u"report"_s,
        Tr::tr("The situation: turn, own and enemy units with their tags and ratings, and what has changed"),
        u"received.vlog --since my-last.vlog"_s,
        {{"since", Text, Tr::tr("A step, or an earlier file. The default is the start of the latest log.")},
         {"near", Text, Tr::tr("Only the pieces around this hex or piece.")},
         {"range", WholeNumber, Tr::tr("With \"near\": how many hexes. The default is 5.")},
         sideParameter(),
         mapParameter()},
        answerReport);
}

} // namespace hexlens::pack
