#include "core/vasl/terrain/counters.h"

#include "core/vasl/los/trace.h"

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

struct Lamp {
    QLatin1StringView word; ///< in the counter's name
    int radius;
    Light light;
};

/// E1.8, E1.9.
constexpr std::array<Lamp, 9> lamps{{{"IR"_L1, 6, Light::Lit},
                                     {"Starshell"_L1, 3, Light::Lit},
                                     {"Blaze"_L1, 2, Light::Lit},
                                     {"Blazing Building"_L1, 2, Light::Lit},
                                     {"2-level Blaze"_L1, 4, Light::Seen},
                                     {"Trip Flare"_L1, 1, Light::Lit},
                                     {"Flame"_L1, 0, Light::Lit},
                                     {"Illum. Beam"_L1, 0, Light::Lit},
                                     {"Gunflash"_L1, 0, Light::Seen}}};

class CounterReader {
public:
    CounterReader(Battlefield& field, const SharedTables& tables, const CounterOptions& options)
        : m_field(&field), m_map(&field.map()), m_options(&options)
    {
        for (const CounterEntry& entry : tables.counterEntries) {
            if (entry.kind == "ignore"_L1)
                m_ignored.append(entry.name);
            else
                m_entries.insert(entry.name, &entry);
        }
        m_ignored.removeAll(QString());
    }

    void read(const PieceInPlay& piece)
    {
        const QString name = bareName(piece.name());
        const CounterEntry* entry = m_entries.value(name);
        const QPoint point = m_map->frame().toLos(piece.place().position);
        if (entry == nullptr && isDraggableOverlay(piece, name))
            addOverlay(piece, point);
        const bool isIgnored =
            std::ranges::any_of(m_ignored, [&](const QString& start) { return name.startsWith(start); });
        if (isIgnored || !m_map->pixels().rect().adjusted(0, 0, 1, 1).contains(point))
            return;
        const Hex& hex = m_map->hexAt(point);
        if (m_options->nightRange)
            addLights(name, hex.id);
        if (entry != nullptr)
            addListed(*entry, name, hex);
        else if (hasMarker(piece, u"Hindrance"_s) && !piece.isTrue(u"Moved"_s))
            m_field->addVehicle(hex.id, hex.nearestLocation(point));
    }

private:
    /// The marker `Overlay` is also on the shades, which are no terrain.
    static bool isDraggableOverlay(const PieceInPlay& piece, const QString& name)
    {
        return hasMarker(piece, u"overlay"_s)
               || (hasMarker(piece, u"Overlay"_s) && !name.endsWith("shade"_L1, Qt::CaseInsensitive));
    }

    void addOverlay(const PieceInPlay& piece, QPoint point)
    {
        const QRect bounds = m_options->boundsOf ? m_options->boundsOf(piece.entity()) : QRect();
        const MapFrame& frame = m_map->frame();
        QRect area = m_map->hexAt(point).border.bounds();
        area.moveCenter(point);
        m_field->addOverlay(bounds.isEmpty()
                                ? area
                                : QRect(frame.toLos(bounds.topLeft()), frame.toLos(bounds.bottomRight())));
    }

    void addLights(const QString& name, HexId hex)
    {
        for (const Lamp& lamp : lamps) {
            if (name == lamp.word || name.endsWith(u' ' + lamp.word))
                m_field->addLight(hex, lamp.radius, lamp.light);
        }
    }

    void addListed(const CounterEntry& entry, const QString& name, const Hex& hex)
    {
        const std::optional<TerrainCode> terrain = m_map->table().find(entry.terrain);
        if (entry.kind == "smoke"_L1)
            m_field->addSmoke(hex.id, {std::clamp(entry.hindrance, 0, Hindrances::blockingTotal),
                                       entry.height, name == "Blaze"_L1});
        else if (entry.kind == "wreck"_L1)
            m_field->addVehicle(hex.id);
        else if (entry.kind == "OBA"_L1)
            addArtillery(entry, name, hex);
        else if (entry.kind == "entrenchment"_L1)
            m_field->addEntrenchment(hex.id);
        else if (entry.kind == "crest"_L1)
            m_field->addCrest(hex.id);
        else if (entry.kind == "bridge"_L1 && terrain)
            m_field->addBridge(hex.id, *terrain);
        else if (entry.kind == "hexside"_L1 && terrain)
            m_field->setTerrain(hex.id,
                                {*terrain, std::nullopt, std::clamp(entry.hexside, 0, sideCount - 1)});
        else if (entry.kind == "terrain"_L1 && terrain && m_map->terrain(*terrain).isInherent)
            m_field->setTerrain(hex.id, {*terrain, entry.level});
    }

    void addArtillery(const CounterEntry& entry, const QString& name, const Hex& hex)
    {
        if (name.contains("Har"_L1))
            return; // harassing fire does not hinder
        const QList<HexId> reached = blastArea(entry, name, hex);
        if (!name.contains("Sm "_L1) && !name.contains("WP"_L1)) {
            m_field->addBarrage(hex.id, reached);
            return;
        }
        int hindrance = name.contains("+1"_L1) ? 1 : 2;
        hindrance = name.contains("+3"_L1) ? 3 : hindrance;
        for (const HexId each : reached)
            m_field->addSmoke(each, {hindrance, name.contains("WP"_L1) ? 4 : 2});
    }

    QList<HexId> blastArea(const CounterEntry& entry, const QString& name, const Hex& hex) const
    {
        if (name.contains("Bombardment"_L1))
            return m_field->hexesAround(hex.id, name.contains("Small"_L1) ? 2 : 3);
        const int side = std::clamp(entry.rotation, 1, sideCount) - 1;
        if (entry.isBarrage)
            return rowThrough(hex, side, 4);
        const QList<HexId> around = m_field->hexesAround(hex.id, 1);
        QSet<HexId> area(around.begin(), around.end());
        for (const HexId each : rowThrough(hex, side, name.contains("Naval"_L1) ? 2 : 0))
            area.insert(each);
        return area.values();
    }

    QList<HexId> rowThrough(const Hex& hex, int side, int lengthEachWay) const
    {
        QList<HexId> row{hex.id};
        for (const int way : {side, oppositeSide(side)}) {
            const Hex* next = m_map->neighbour(hex, way);
            for (int i = 0; i < lengthEachWay && next != nullptr; ++i, next = m_map->neighbour(*next, way))
                row.append(next->id);
        }
        return row;
    }

    Battlefield* m_field;
    const LosMap* m_map;
    const CounterOptions* m_options;
    QHash<QString, const CounterEntry*> m_entries;
    QStringList m_ignored;
};

} // namespace

Battlefield battlefieldOf(LosMap::Pointer map, const GameView& view, const MapDefinition& definition,
                          const CounterOptions& options)
{
    Battlefield field(std::move(map));
    field.setNightRange(options.nightRange);
    const std::shared_ptr<const SharedTables> tables = view.module().shelf().tables();
    CounterReader reader(field, *tables, options);
    Evaluation evaluation;
    for (const Entity* entity : view.pieces()) {
        const PieceInPlay piece(view.asSeen(evaluation), *entity);
        if (piece.place().map == definition.index)
            reader.read(piece);
    }
    return field;
}

} // namespace hexlens::los
