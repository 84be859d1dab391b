#include "core/vasl/terrain/counters.h"

#include "core/vasl/los/trace.h"
#include "core/vasl/terrain/artillery.h"
#include "core/vasl/terrain/lights.h"

#include <QRegularExpression>
#include <QVersionNumber>

#include <algorithm>

namespace hexlens::los {
namespace {

/// Without a label or other remark in brackets.
QString bareName(QString name)
{
    const qsizetype open = name.indexOf(u'(');
    if (const qsizetype close = name.lastIndexOf(u')'); open >= 0 && close > open)
        name.remove(open, close - open + 1);
    return name.trimmed();
}

bool hasMarker(const PieceInPlay& piece, const QString& name)
{
    const PropertyValue value = piece.property(name);
    return value && value->has_value();
}

QChar lastDigitOf(const QString& name)
{
    const auto found =
        std::ranges::find_if(name.crbegin(), name.crend(), [](QChar letter) { return letter.isDigit(); });
    return found == name.crend() ? QChar() : *found;
}

/// The module's entries, by the names of pieces.
class CounterTable {
public:
    explicit CounterTable(const SharedTables& tables)
    {
        for (const CounterEntry& entry : tables.counterEntries) {
            if (entry.name.isEmpty())
                continue;
            if (entry.kind == "ignore"_L1)
                m_ignored.append(entry.name);
            else
                m_entries.insert(entry.name, &entry);
            if (entry.kind == "hexside"_L1 || entry.kind == "bridge"_L1 || entry.name == "Road"_L1)
                m_layered.append(&entry);
        }
    }

    /// VASL gives footbridges and pontoons no effect, whatever the table says of bridges.
    bool ignores(const QString& name) const
    {
        static const QRegularExpression lowBridge(uR"(\bFoot|Pontoon)"_s);
        return std::ranges::any_of(m_ignored, [&](const QString& start) { return name.startsWith(start); })
               || (!m_entries.contains(name) && name.contains("Bridge"_L1) && name.contains(lowBridge));
    }

    /// An overlay's layers add to its name, as in "Hedge Overlay: 3 : 2", so its entry goes by a part of
    /// that.
    const CounterEntry* find(const QString& name) const
    {
        if (const CounterEntry* entry = m_entries.value(name); entry != nullptr)
            return entry;
        const CounterEntry* best = nullptr;
        for (const CounterEntry* entry : m_layered) {
            if (isPartOf(*entry, name) && (best == nullptr || entry->name.size() > best->name.size()))
                best = entry;
        }
        return best;
    }

private:
    static bool isPartOf(const CounterEntry& entry, const QString& name)
    {
        // A rowhouse's wall or a breach has one entry for each hexside, which ends in its number.
        const QString stem = entry.name.back().isDigit() ? entry.name.chopped(1).trimmed() : QString();
        return name.contains(entry.name)
               || (!stem.isEmpty() && name.contains(stem) && lastDigitOf(name) == entry.name.back());
    }

    QList<const CounterEntry*> m_layered;
    QHash<QString, const CounterEntry*> m_entries;
    QStringList m_ignored;
};

class CounterReader {
public:
    CounterReader(Battlefield& field, const SharedTables& tables, const BoardLayout& layout,
                  const CounterOptions& options)
        : m_field(&field),
          m_map(&field.map()),
          m_tables(&tables),
          m_layout(&layout),
          m_options(&options),
          m_table(tables)
    {
    }

    void read(const PieceInPlay& piece)
    {
        const QString name = bareName(piece.name());
        // The marker is also on the shades, which are no terrain.
        const bool isOverlay =
            hasMarker(piece, u"overlay"_s)
            || (hasMarker(piece, u"Overlay"_s) && !name.endsWith("shade"_L1, Qt::CaseInsensitive));
        const QPoint point = m_map->frame().toLos(piece.place().position);
        const bool isOnBoards = m_map->pixels().rect().adjusted(0, 0, 1, 1).contains(point);
        const Hex& hex = m_map->hexAt(point);
        const Counter counter{&piece.entity(), isOverlay, point, &hex};
        if (isOnBoards && m_field->nightRange())
            addLights(*m_field, m_tables->lightEntries, name, hex.id);
        const bool isIgnored = m_table.ignores(name);
        const CounterEntry* entry = isIgnored || !isOnBoards ? nullptr : m_table.find(name);
        if (entry != nullptr && addListed(*entry, counter))
            return;
        if (isOverlay || (entry != nullptr && !piece.entity().container))
            addUncounted(counter, isIgnored);
        if (entry == nullptr && !isIgnored && isOnBoards && hasMarker(piece, u"Hindrance"_s)
            && !piece.isTrue(u"Moved"_s))
            m_field->addVehicle(hex.id, hex.nearestLocation(point));
    }

private:
    struct Counter {
        const Entity* entity;
        bool isOverlay;
        QPoint point;
        const Hex* hex;
    };

    PiecePicture pictureOf(const Counter& counter) const
    {
        return m_options->pictureOf ? m_options->pictureOf(*counter.entity) : PiecePicture{};
    }

    /// As in VASL, by the colours of the module and the first board.
    PieceTerrain pictures()
    {
        if (!m_colours) {
            const VaslBoard* first =
                m_layout->boards().isEmpty() ? nullptr : m_layout->boards().first().board->vasl().get();
            m_colours.emplace(m_tables->picture.colours,
                              first == nullptr ? QList<BoardColour>() : first->archive->rules.colours,
                              m_map->table());
        }
        return {*m_map, *m_colours};
    }

    void addUncounted(const Counter& counter, bool isIgnored)
    {
        const PiecePicture picture = pictureOf(counter);
        const TerrainCode noData = m_map->table().stock().noData;
        QRect oneHex = counter.hex->border.bounds();
        oneHex.moveCenter(counter.point);
        const bool isDrawn = !picture.image.isNull();
        m_field->addOverlay(isDrawn ? pictures().areaOf(picture, counter.point) : oneHex);
        if (isIgnored || (isDrawn && pictures().changesNothing(picture, counter.point)))
            return;
        m_field->addUnknown(isDrawn ? pictures().cover(picture, counter.point, noData)
                                    : std::make_shared<const TerrainPatch>(oneHex, noData));
    }

    /// False if the entry cannot be followed.
    bool addListed(const CounterEntry& entry, const Counter& counter)
    {
        const HexId hex = counter.hex->id;
        if (entry.kind == "smoke"_L1)
            m_field->addSmoke(hex, {std::clamp(entry.hindrance, 0, Hindrances::blockingTotal), entry.height,
                                    entry.name == "Blaze"_L1});
        else if (entry.kind == "wreck"_L1)
            m_field->addVehicle(hex);
        else if (entry.kind == "OBA"_L1)
            addArtillery(*m_field, entry, *counter.hex);
        else if (entry.kind == "entrenchment"_L1)
            m_field->addEntrenchment(hex);
        else if (entry.kind == "crest"_L1)
            m_field->addCrest(hex);
        else if (entry.kind == "bridge"_L1 || entry.kind == "hexside"_L1 || entry.kind == "terrain"_L1)
            return addGround(entry, counter);
        return true;
    }

    bool addGround(const CounterEntry& entry, const Counter& counter)
    {
        const bool isBridge = entry.kind == "bridge"_L1;
        const std::optional<TerrainCode> code =
            m_map->table().find(isBridge && entry.terrain.isEmpty() ? u"Stone Bridge"_s : entry.terrain);
        if (!code)
            return false;
        if (isBridge) {
            m_field->addBridge(counter.hex->id, *code);
            return true;
        }
        const Terrain& terrain = m_map->terrain(*code);
        return entry.kind == "hexside"_L1 ? addHexside(entry, terrain, counter)
                                          : addTerrain(entry, terrain, counter);
    }

    bool addHexside(const CounterEntry& entry, const Terrain& terrain, const Counter& counter)
    {
        CounterTerrain laid{terrain.code, std::nullopt, std::clamp(entry.hexside, 1, sideCount) - 1};
        if (entry.name.contains("Overlay"_L1) || (terrain.isPartyWall() && !counter.entity->container)) {
            const PiecePicture picture = pictureOf(counter);
            laid.picture = pictures().read(picture, counter.hex->centre, terrain);
            laid.isStrange = !laid.picture;
            if (laid.isStrange)
                laid.picture = pictures().cover(picture, counter.hex->centre, terrain.code);
            if (!laid.picture)
                return false;
        }
        m_field->addSideTerrain(counter.hex->id, laid);
        return true;
    }

    bool addTerrain(const CounterEntry& entry, const Terrain& terrain, const Counter& counter)
    {
        constexpr int highestLevel = 20;
        const Hex& hex = *counter.hex;
        CounterTerrain laid{terrain.code};
        if (entry.level)
            laid.level = std::clamp(*entry.level, -highestLevel, highestLevel);
        if (!terrain.isInherent && !terrain.isOpen()) {
            if (!counter.isOverlay && counter.entity->container)
                return false; // a marker in a stack, whose picture is no terrain
            const PiecePicture picture = pictureOf(counter);
            laid.picture = pictures().read(picture, hex.centre, terrain);
            if (!laid.picture)
                return false;
            // The entry speaks of one hex only.
            const Outline own = hex.border.grown(static_cast<int>(m_map->lattice().plan().pitch / 8));
            m_field->addUnknown(pictures().cover(picture, hex.centre, m_map->table().stock().noData, &own));
        }
        m_field->addTerrain(hex.id, laid);
        return true;
    }

    Battlefield* m_field;
    const LosMap* m_map;
    const SharedTables* m_tables;
    const BoardLayout* m_layout;
    const CounterOptions* m_options;
    CounterTable m_table;
    std::optional<ColourTable> m_colours;
};

} // namespace

RuleSet ruleSetOf(const Module& module)
{
    return QVersionNumber::fromString(module.version()) >= QVersionNumber(6, 7) ? RuleSet::Vasl67
                                                                                : RuleSet::Vasl2025;
}

std::optional<int> nightRangeOf(const GameView& view)
{
    const std::optional<ScenarioInfo>& scenario = view.state().vasl.scenario;
    return scenario ? scenario->nightRange() : std::nullopt;
}

bool overlaysKeepLevels(const GameView& view)
{
    Evaluation evaluation;
    return GlobalScope(view.asSeen(evaluation)).property(u"PersistElevation"_s).value_or(std::nullopt)
           == "true"_L1;
}

Battlefield battlefieldOf(LosMap::Pointer map, const GameView& view, const MapDefinition& definition,
                          const CounterOptions& options)
{
    Battlefield field(std::move(map), ruleSetOf(view.module()));
    if (!options.isDay)
        field.setNightRange(options.nightRange ? options.nightRange : nightRangeOf(view));
    const std::optional<ScenarioInfo>& scenario = view.state().vasl.scenario;
    field.setRangelessNight(scenario && scenario->isNight() && !scenario->nightRange());
    const std::shared_ptr<const SharedTables> tables = view.module().shelf().tables();
    CounterReader reader(field, *tables, view.state().layout(definition.index), options);
    Evaluation evaluation;
    // In the order of drawing, so that of two overlays the upper one counts.
    for (const Entity* lying : view.lyingOn(definition, evaluation)) {
        for (const Handle handle : lying->isPiece() ? QList<Handle>{lying->handle} : lying->members) {
            if (const Entity* piece = view.entities().find(handle); piece != nullptr && piece->isPiece())
                reader.read(PieceInPlay(view.asSeen(evaluation), *piece));
        }
    }
    return field;
}

} // namespace hexlens::los
