#include "core/game/global_scope.h"

#include "core/expr/filter.h"
#include "core/game/game_functions.h"
#include "core/game/piece_in_play.h"
#include "core/game/place_name.h"
#include "core/piece/traits/basic.h"

namespace hexlens {
namespace {

QString deckPropertyPrefix(const QString& deckName)
{
    return deckName + u'_';
}

QString displayName(const Module& module, const QString& name, const QString& side)
{
    const FixedScope names(
        {{u"PlayerName"_s, name}, {u"playerName"_s, name}, {u"PlayerSide"_s, side}, {u"playerSide"_s, side}});
    const QString& format = module.options().playerIdFormat;
    return format.isEmpty() ? name : Format(format).evaluate(names).value_or(name);
}

/// VASSAL's roster holds a player's display name, perhaps as it was under an earlier side.
QString bareName(const Module& module, const Viewer& viewer)
{
    const QChar gap(QChar::ObjectReplacementCharacter);
    for (const QString& side : QStringList{viewer.side, u"<observer>"_s, {}} + module.sides()) {
        const QStringList around = displayName(module, gap, side).split(gap);
        const qsizetype added = around.join(QString()).size();
        if (around.size() == 2 && viewer.name.size() > added && viewer.name.startsWith(around[0])
            && viewer.name.endsWith(around[1]))
            return viewer.name.sliced(around[0].size(), viewer.name.size() - added);
    }
    return viewer.name;
}

/// Modules tell a player who has chosen to watch by this word.
QString sideAsProperty(const GameState& state, const Viewer& viewer)
{
    const bool watches = viewer.side.isEmpty() && viewer.id && !state.module->sides().isEmpty()
                         && std::ranges::count(state.players, *viewer.id, &Player::id) > 0;
    return watches ? u"<observer>"_s : viewer.side;
}

/// As when a game has just been opened.
std::optional<QString> visibilityOf(const Module& module, const QString& name)
{
    for (const MapDefinition& map : module.maps()) {
        if (name == map.statedName || name == QString(map.statedName).replace(u' ', u'_'))
            return flagText(map.opensAtStart());
    }
    return std::nullopt;
}

Result<int> countMatching(const GameAsSeen& asSeen, const Entity& deck, const Format& test)
{
    int count = 0;
    for (const Handle member : deck.members) {
        const PieceInPlay card(asSeen, asSeen.state->entities[member]);
        // The test is a format that gives either the answer or an old-style filter.
        const Result<QString> answer = card.evaluate(test, &test);
        TRY(answer);
        const bool isFilter = *answer != "false"_L1 && !answer->isEmpty();
        count += *answer == "true"_L1 || (isFilter && Filter(*answer).accepts(card).value_or(false)) ? 1 : 0;
    }
    return count;
}

} // namespace

bool GlobalScope::appliesHere(const GlobalProperty& property) const
{
    if (!property.map || !m_place.map)
        return !property.map;
    if (property.map != m_place.map || property.zone.isEmpty())
        return property.map == m_place.map;
    const BoardLayout& layout = m_asSeen.state->layout(*m_place.map);
    const Zone* zone = layout.zoneAt(m_place.position);
    return zone != nullptr && zone->name == property.zone
           && layout.boardAt(m_place.position)->board->name() == property.board;
}

std::optional<QString> GlobalScope::declaredProperty(const QString& name) const
{
    const GlobalProperties& properties = m_asSeen.state->module->properties();
    const auto nearness = [&](PropertyIndex index) {
        return (properties[index].map ? 1 : 0) + (properties[index].zone.isEmpty() ? 0 : 1);
    };
    std::optional<PropertyIndex> nearest;
    for (const PropertyIndex index : properties.named(name)) {
        if ((!nearest || nearness(index) > nearness(*nearest)) && appliesHere(properties[index]))
            nearest = index;
    }
    if (!nearest)
        return std::nullopt;
    if (m_asSeen.propertiesRead != nullptr)
        m_asSeen.propertiesRead->append(*nearest);
    const QString value = m_asSeen.state->property(*nearest);
    return properties[*nearest].origin == GlobalProperty::Origin::Preference
               ? m_asSeen.viewer->preferences.value(name, value)
               : value;
}

std::optional<QString> GlobalScope::builtInProperty(const QString& name) const
{
    const Module& module = *m_asSeen.state->module;
    const Viewer& viewer = *m_asSeen.viewer;
    if (name == "PlayerSide"_L1 || name == "playerSide"_L1)
        return sideAsProperty(*m_asSeen.state, viewer);
    if (name == "PlayerName"_L1 || name == "playerName"_L1)
        return bareName(module, viewer);
    if (name == "PlayerId"_L1 || name == "playerId"_L1)
        return displayName(module, bareName(module, viewer), sideAsProperty(*m_asSeen.state, viewer));
    if (name == "CurrentMap"_L1 && m_place.map)
        return module.map(*m_place.map).statedName;
    if (name == "ModuleGameFileName"_L1)
        return m_asSeen.state->fileName;
    if (name.endsWith("_isVisible"_L1))
        return visibilityOf(module, name.chopped(10));
    static const QHash<QString, QString> constants{{u"DrawingMouseover"_s, u"false"_s},
                                                   {u"DrawingMouseoverIndex"_s, u"1"_s},
                                                   {u"CurrentLanguage"_s, u"en"_s},
                                                   {u"CurrentLanguageName"_s, u"English"_s},
                                                   {u"VassalVersionRunning"_s, u"3.7.26"_s},
                                                   {u"UiPieceCount"_s, u"0"_s},
                                                   {u"UiPieceIndex"_s, u"0"_s}};
    if (const auto constant = constants.constFind(name); constant != constants.cend())
        return *constant;
    return module.describingProperty(name);
}

PropertyValue GlobalScope::deckCount(const QString& name) const
{
    if (!m_place.map || !name.contains(u'_'))
        return std::nullopt;
    const auto couldGive = [&](const Site& site) { return name.startsWith(deckPropertyPrefix(site.name)); };
    if (std::ranges::none_of(m_asSeen.state->module->map(*m_place.map).deckSites, couldGive))
        return std::nullopt;

    m_asSeen.evaluation->noteGlance();
    for (const Entity* entity : m_asSeen.state->entities.decks()) {
        const Deck* deck = entity->place.map == m_place.map ? entity->piece.basic().as<Deck>() : nullptr;
        if (deck == nullptr || !name.startsWith(deckPropertyPrefix(deck->name)))
            continue;
        const QString label = name.sliced(deck->name.size() + 1);
        if (label == "numPieces"_L1)
            return QString::number(entity->members.size());
        if (const auto count = std::ranges::find(deck->counts, label, &Deck::Count::label);
            count != deck->counts.end()) {
            const Result<int> matching = countMatching(m_asSeen, *entity, count->test);
            TRY(matching);
            return QString::number(*matching);
        }
    }
    return std::nullopt;
}

PropertyValue GlobalScope::property(const QString& name) const
{
    if (std::optional<QString> passing = m_asSeen.evaluation->passing({}, name))
        return passing;
    if (std::optional<QString> declared = declaredProperty(name))
        return declared;
    if (std::optional<QString> builtIn = builtInProperty(name))
        return builtIn;
    return deckCount(name);
}

Result<QString> GlobalScope::call(const QString& function, const QStringList& arguments) const
{
    return callGameFunction({m_asSeen, this, nullptr}, function, arguments);
}

QString locationName(const GameAsSeen& asSeen, const Place& place, const Glossary& glossary)
{
    if (!place.map)
        return {};
    // A location format is a formula too, and could ask for locations without end.
    const auto name = [&]() -> Result<QString> {
        return asSeen.state->layout(*place.map).locationName(place.position, GlobalScope(asSeen), glossary);
    };
    return asSeen.evaluation->ask({&place, nullptr}, name).value_or(QString());
}

QString shownLocation(const GameAsSeen& asSeen, const Place& place)
{
    return placeName(asSeen, place, asSeen.state->module->glossary());
}

QList<Turn> currentTurns(const GameAsSeen& asSeen, const Glossary& glossary)
{
    QList<Turn> turns;
    for (const TurnTrack& track : asSeen.state->module->turnTracks())
        turns.append(track.turnAt(asSeen.state->turnStates[turns.size()], GlobalScope(asSeen), glossary));
    return turns;
}

} // namespace hexlens
