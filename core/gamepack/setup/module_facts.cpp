#include "core/gamepack/setup/module_facts.h"

#include "core/codec/sequence.h"
#include "core/game/global_scope.h"
#include "core/gamepack/model/pack.h"

namespace hexlens::pack {
namespace {

QJsonObject attributesOf(const Element& element,
                         std::initializer_list<std::pair<const char*, const char*>> wanted)
{
    QJsonObject facts;
    for (const auto& [key, attribute] : wanted) {
        if (const QString value = element.value(attribute); !value.isEmpty())
            facts.insert(QLatin1StringView(key), value);
    }
    return facts;
}

QJsonObject boardFacts(const Element& board)
{
    QStringList grids;
    QStringList zones;
    for (const Element* part : board.descendants()) {
        if (part->is("HexGrid"))
            grids.append(part->flag("sideways") ? u"hexes in rows"_s : u"hexes in columns"_s);
        else if (part->is("SquareGrid") || part->is("RegionGrid"))
            grids.append(part->is("SquareGrid") ? u"squares"_s : u"regions"_s);
        else if (part->is("Zone"))
            zones.append(part->value("name"));
    }
    grids.removeDuplicates();
    QJsonObject facts = attributesOf(board, {{"name", "name"}, {"image", "image"}});
    facts.insert("grids"_L1, QJsonArray::fromStringList(grids));
    facts.insert("zones"_L1, QJsonArray::fromStringList(zones));
    return facts;
}

QJsonObject mapFacts(const GameView& view, const MapDefinition& map)
{
    Evaluation evaluation;
    const QList<NamedPlace> places =
        view.state().layout(map.index).namedPlaces(GlobalScope(view.asSeen(evaluation)))->all();
    constexpr qsizetype shown = 8;
    QJsonArray examples;
    for (qsizetype i = 0; i < std::min(shown, places.size()); ++i)
        examples.append(places[i * places.size() / std::min(shown, places.size())].name);
    QJsonArray boards;
    for (const Element* board : map.boards())
        boards.append(boardFacts(*board));
    QJsonObject facts{{"name"_L1, map.name},
                      {"boards"_L1, boards},
                      {"places"_L1, places.size()},
                      {"some_places"_L1, examples}};
    if (map.onlyFor)
        facts.insert("only_for"_L1, QJsonArray::fromStringList(*map.onlyFor));
    return facts;
}

QJsonArray turnLevelFacts(const Element& parent)
{
    QJsonArray levels;
    for (const Element* level : parent.members()) {
        if (!level->is("CounterTurnLevel") && !level->is("ListTurnLevel"))
            continue;
        QJsonObject facts =
            attributesOf(*level, {{"property", "property"}, {"first", "start"}, {"step", "incr"}});
        if (level->flag("loop"))
            facts.insert("last"_L1, level->value("loopLimit"));
        if (level->is("ListTurnLevel"))
            facts.insert("values"_L1, QJsonArray::fromStringList(splitSequence(level->value("list"), ',')));
        if (const QJsonArray inner = turnLevelFacts(*level); !inner.isEmpty())
            facts.insert("levels"_L1, inner);
        levels.append(facts);
    }
    return levels;
}

QJsonArray diceFacts(const Module& module)
{
    QJsonArray dice;
    for (const Element* button : module.root().descendants()) {
        if (button->is("SpecialDiceButton"))
            dice.append(QJsonObject{{"name"_L1, button->componentName()}, {"symbolic"_L1, true}});
        else if (button->is("DiceButton"))
            dice.append(QJsonObject{{"name"_L1, button->componentName()},
                                    {"dice"_L1, button->number("nDice", 2)},
                                    {"faces"_L1, button->number("nSides", 6)},
                                    {"add_to_each"_L1, button->number("plus")},
                                    {"add_to_total"_L1, button->number("addToTotal")}});
    }
    return dice;
}

QJsonArray propertyFacts(const Module& module)
{
    QJsonArray properties;
    for (qsizetype i = 0; i < module.properties().count(); ++i) {
        const auto index = static_cast<PropertyIndex>(i);
        if (const GlobalProperty& property = module.properties()[index];
            property.origin == GlobalProperty::Origin::Declared)
            properties.append(QJsonObject{{"name"_L1, module.propertyKey(index)},
                                          {"initial_value"_L1, property.initialValue},
                                          {"description"_L1, property.description}});
    }
    return properties;
}

} // namespace

QJsonObject moduleFacts(const GameState& start)
{
    const Module& module = *start.module;
    const GameView view(start, {});
    QJsonArray maps;
    QJsonArray decks;
    for (const MapDefinition& map : module.maps()) {
        maps.append(mapFacts(view, map));
        for (const Element* deck : map.element->members("DrawPile")) {
            QJsonObject facts =
                attributesOf(*deck, {{"name", "name"}, {"face_down", "faceDown"}, {"shuffle", "shuffle"}});
            facts.insert("map"_L1, map.name);
            facts.insert("cards"_L1, deck->members("CardSlot").size() + deck->members("PieceSlot").size());
            decks.append(facts);
        }
    }
    QJsonArray tracks;
    for (const Element* track : module.root().descendants("TurnTracker"))
        tracks.append(
            QJsonObject{{"name"_L1, track->componentName()}, {"levels"_L1, turnLevelFacts(*track)}});
    QJsonArray scenarios;
    for (const PredefinedSetup& setup : module.setups())
        scenarios.append((setup.menu + QStringList{setup.name}).join(u'/'));
    return {{"format"_L1, "hexlens-module-facts"_L1},
            {"version"_L1, formatVersion},
            {"game"_L1, module.name()},
            {"module_version"_L1, module.version()},
            {"sides"_L1, QJsonArray::fromStringList(module.sides())},
            {"maps"_L1, maps},
            {"turn_tracks"_L1, tracks},
            {"dice"_L1, diceFacts(module)},
            {"decks"_L1, decks},
            {"properties"_L1, propertyFacts(module)},
            {"scenarios"_L1, scenarios}};
}

QStringList phaseNamesOf(const Module& module)
{
    QStringList names;
    for (const Element* track : module.root().descendants("TurnTracker")) {
        for (const Element* level : track->descendants("ListTurnLevel")) {
            if (level->members("ListTurnLevel").isEmpty())
                names += splitSequence(level->value("list"), ',');
        }
    }
    names.removeIf([](const QString& name) { return name.trimmed().isEmpty(); });
    names.removeDuplicates();
    return names;
}

} // namespace hexlens::pack
