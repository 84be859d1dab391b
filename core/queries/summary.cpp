#include "core/queries/summary.h"

#include "core/base/json.h"
#include "core/queries/chat.h"
#include "core/queries/vasl_report.h"

#include <QJsonArray>

namespace hexlens {
namespace {

QString kindName(Game::Kind kind)
{
    switch (kind) {
    case Game::Kind::Save: return u"save"_s;
    case Game::Kind::Log: return u"log"_s;
    case Game::Kind::Module: return u"module"_s;
    case Game::Kind::Board: return u"board"_s;
    }
    Q_UNREACHABLE();
}

QJsonObject moduleSummary(const Module& module)
{
    QJsonArray extensions;
    for (const Extension& extension : module.extensions())
        extensions.append(QJsonObject{{"name"_L1, extension.name}, {"version"_L1, extension.version}});
    return {{"name"_L1, module.name()},
            {"version"_L1, textOrNull(module.version())},
            {"vassal_version"_L1, textOrNull(module.vassalVersion())},
            {"path"_L1, textOrNull(module.path())},
            {"extensions"_L1, extensions}};
}

QJsonArray mapSummaries(const GameView& view)
{
    QHash<int, int> counts;
    for (const Entity* piece : view.pieces()) {
        if (const std::optional<MapIndex> map = view.entities().placeOf(*piece).map)
            ++counts[qToUnderlying(*map)];
    }
    QJsonArray maps;
    for (const MapDefinition* map : view.maps()) {
        const BoardLayout& layout = view.state().layout(map->index);
        QJsonArray boards;
        for (const PlacedBoard& placed : layout.boards()) {
            const QRect& bounds = placed.bounds;
            boards.append(QJsonObject{
                {"name"_L1, placed.board->name()},
                {"reversed"_L1, placed.isReversed},
                {"description"_L1, describeBoard(placed)},
                {"bounds"_L1, QJsonArray{bounds.x(), bounds.y(), bounds.width(), bounds.height()}}});
        }
        maps.append(QJsonObject{{"name"_L1, map->name},
                                {"width"_L1, layout.size().width()},
                                {"height"_L1, layout.size().height()},
                                {"boards"_L1, boards},
                                {"pieces"_L1, counts.value(qToUnderlying(map->index))}});
    }
    return maps;
}

QJsonArray chapterSummaries(const Game& game)
{
    QJsonArray logs;
    for (const Chapter& chapter : game.chapters) {
        logs.append(QJsonObject{
            {"path"_L1, chapter.path},
            {"step"_L1, chapter.firstStep},
            {"starts_from"_L1, chapter.startsFrom ? QJsonValue(*chapter.startsFrom) : QJsonValue()},
            {"repeated_steps"_L1, chapter.repeatedSteps},
            {"break"_L1, chapter.isBreak}});
    }
    return logs;
}

} // namespace

QList<PropertyRow> globalProperties(const GameView& view)
{
    QList<PropertyRow> rows;
    const GlobalProperties& properties = view.module().properties();
    for (qsizetype i = 0; i < properties.count(); ++i) {
        const auto index = static_cast<PropertyIndex>(i);
        const GlobalProperty& property = properties[index];
        const MapDefinition* map = property.map ? &view.module().map(*property.map) : nullptr;
        if (property.origin == GlobalProperty::Origin::Declared && (!map || view.canSee(*map)))
            rows.append({index, view.module().propertyKey(index), view.state().property(index)});
    }
    return rows;
}

QString turnText(const GameView& view)
{
    Evaluation evaluation;
    QStringList texts;
    for (const Turn& turn : currentTurns(view.asSeen(evaluation), view.module().glossary()))
        texts.append(turn.text.startsWith("<html>"_L1, Qt::CaseInsensitive) ? withoutMarkup(turn.text)
                                                                            : turn.text.simplified());
    return texts.join("; "_L1);
}

QString noteTitle(const Note& note)
{
    switch (note.kind) {
    case Note::Kind::Scenario: return Tr::tr("Scenario notes");
    case Note::Kind::Public: return Tr::tr("Public notes");
    case Note::Kind::Private: return Tr::tr("Private notes of %1").arg(note.owner.text());
    case Note::Kind::Delayed:
        return (note.isHidden ? Tr::tr("Delayed note \"%1\", not yet revealed")
                              : Tr::tr("Delayed note \"%1\""))
            .arg(note.title);
    }
    Q_UNREACHABLE();
}

QJsonObject summaryJson(const Game& game, const GameView& view)
{
    QJsonArray players;
    for (const Player& player : view.state().players)
        players.append(QJsonObject{
            {"name"_L1, player.name}, {"side"_L1, textOrNull(player.side)}, {"id"_L1, player.id.text()}});
    QJsonObject globals;
    for (const PropertyRow& row : globalProperties(view))
        globals.insert(row.key, row.value);
    QJsonArray notes;
    for (const Note& note : view.state().notes) {
        if (!note.text.isEmpty())
            notes.append(QJsonObject{{"title"_L1, noteTitle(note)}, {"text"_L1, note.text}});
    }
    QJsonArray scenario;
    for (const auto& [title, text] : scenarioFacts(view))
        scenario.append(QJsonObject{{"title"_L1, title}, {"text"_L1, text}});
    const Metadata saved = game.save.saveData.value_or(Metadata{});
    return {{"kind"_L1, kindName(game.kind)},
            {"envelope"_L1, game.kind == Game::Kind::Module || game.kind == Game::Kind::Board
                                ? QJsonValue()
                                : game.save.envelope.name()},
            {"vassal_version"_L1, textOrNull(saved.vassalVersion)},
            {"module_version"_L1, textOrNull(game.save.moduleData.value_or(Metadata{}).version)},
            {"saved"_L1, textOrNull(saved.saved.toString(Qt::ISODate))},
            {"description"_L1, textOrNull(saved.description)},
            {"module"_L1, moduleSummary(view.module())},
            {"maps"_L1, mapSummaries(view)},
            {"sides"_L1, QJsonArray::fromStringList(view.module().sides())},
            {"players"_L1, players},
            {"turn"_L1, textOrNull(turnText(view))},
            {"globals"_L1, globals},
            {"notes"_L1, notes},
            {"scenario"_L1, scenario},
            {"pieces"_L1, static_cast<qint64>(view.pieces().size())},
            {"steps"_L1, game.timeline.stepCount()},
            {"later_logs"_L1, chapterSummaries(game)}};
}

} // namespace hexlens
