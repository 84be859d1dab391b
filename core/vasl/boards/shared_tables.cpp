#include "core/vasl/boards/shared_tables.h"

namespace hexlens {
namespace {

Element moduleTable(const Assets& assets, const QString& entry, Diagnostics& diagnostics)
{
    if (!assets.contains(entry))
        return {};
    Result<Element> table = Element::parseIfRead(assets.read(entry));
    if (table)
        return std::move(*table);
    diagnostics.warn(Problem::BadData, table.error().in(entry).message);
    return {};
}

CounterEntry counterEntryOf(const Element& tag)
{
    return {.kind = tag.className,
            .name = tag.value("name"),
            .terrain = tag.value("terrain"),
            .hindrance = numberIn(tag, "hindrance").value_or(0),
            .height = numberIn(tag, "height").value_or(0),
            .hexside = numberIn(tag, "ca").value_or(1),
            .level = numberIn(tag, "level"),
            .rotation = numberIn(tag, "rotation").value_or(1),
            .isBarrage = flagIn(tag, "isBarrage"),
            .holdsWhatIsBelow = tag.value("position") == "below"_L1};
}

TerrainType terrainTypeOf(const Element& tag)
{
    return {.code = numberIn(tag, "typeCode").value_or(-1),
            .name = tag.value("name"),
            .category = tag.value("LOSCategory"),
            .height = numberIn(tag, "height").value_or(0),
            .isHalfLevel = flagIn(tag, "isHalfLevelHeight"),
            .isObstacle = flagIn(tag, "isLOSObstacle"),
            .isHindrance = flagIn(tag, "isLOSHindrance"),
            .isSplit = realIn(tag, "split").value_or(0) != 0,
            .isLowerObstacle = flagIn(tag, "isLowerLOSObstacle"),
            .isLowerHindrance = flagIn(tag, "isLowerLOSHindrance"),
            .isInherent = flagIn(tag, "isInherentTerrain"),
            .falseColour = rgbOf(tag, "mapColorRed", "mapColorGreen", "mapColorBlue")};
}

} // namespace

SharedTables SharedTables::read(const Assets& assets)
{
    SharedTables tables{assets};
    const Element shared = moduleTable(assets, entry, tables.diagnostics);
    tables.picture = PictureRules::read(shared);
    for (const Element* row : shared.descendants()) {
        const Element& tag = *row;
        if (tag.is("terrainType"))
            tables.terrain.append(terrainTypeOf(tag));
        else if (tag.is("LOSSSRule"))
            tables.losRules.insert(tag.value("name"),
                                   {tag.value("type"), tag.value("fromValue"), tag.value("toValue")});
    }
    const Element counters = moduleTable(assets, u"CounterMetadata.xml"_s, tables.diagnostics);
    for (const Element* counter : counters.descendants())
        tables.counterEntries.append(counterEntryOf(*counter));
    const Element lights = moduleTable(assets, u"IlluminationCounterMetaData.xml"_s, tables.diagnostics);
    for (const Element* light : lights.descendants()) {
        if (const QString name = light->value("name"); !name.isEmpty())
            tables.lightEntries.append({light->className, name, numberIn(*light, "range").value_or(0)});
    }
    return tables;
}

} // namespace hexlens
