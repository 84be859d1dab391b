#include "core/boards/shared_tables.h"

namespace hexlens {
namespace {

QList<XmlTag> tagsOfModuleTable(const Assets& assets, const QString& entry, Diagnostics& diagnostics)
{
    if (!assets.contains(entry))
        return {};
    const Result<QByteArray> xml = assets.read(entry);
    const Result<QList<XmlTag>> tags = xml ? readXmlTags(*xml) : fail(xml.error());
    if (!tags)
        diagnostics.warn(Problem::BadData, tags.error().in(entry).message);
    return tags.value_or(QList<XmlTag>());
}

TerrainType terrainTypeOf(const XmlTag& tag)
{
    return {.code = tag.number("typeCode").value_or(-1),
            .name = tag.text("name"),
            .category = tag.text("LOSCategory"),
            .height = tag.number("height").value_or(0),
            .isHalfLevel = tag.flag("isHalfLevelHeight"),
            .isObstacle = tag.flag("isLOSObstacle"),
            .isHindrance = tag.flag("isLOSHindrance"),
            .isSplit = tag.real("split").value_or(0) != 0,
            .isLowerObstacle = tag.flag("isLowerLOSObstacle"),
            .isLowerHindrance = tag.flag("isLowerLOSHindrance"),
            .isInherent = tag.flag("isInherentTerrain"),
            .falseColour = rgbOf(tag, "mapColorRed", "mapColorGreen", "mapColorBlue")};
}

} // namespace

SharedTables SharedTables::read(const Assets& assets)
{
    SharedTables tables{assets};
    const QList<XmlTag> tags = tagsOfModuleTable(assets, entry, tables.diagnostics);
    tables.picture = PictureRules::read(tags);
    for (const XmlTag& tag : tags) {
        if (tag.is("terrainType"))
            tables.terrain.append(terrainTypeOf(tag));
        else if (tag.is("LOSSSRule"))
            tables.losRules.insert(tag.text("name"),
                                   {tag.text("type"), tag.text("fromValue"), tag.text("toValue")});
    }
    tables.counters = tagsOfModuleTable(assets, u"CounterMetadata.xml"_s, tables.diagnostics).mid(1);
    return tables;
}

} // namespace hexlens
