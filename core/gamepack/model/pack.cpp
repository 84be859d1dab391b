#include "core/gamepack/model/pack.h"

#include "core/base/near_matches.h"
#include "core/gamepack/model/table_reader.h"

#include <QRegularExpression>

namespace hexlens::pack {
namespace {

Side readSide(Entry& e)
{
    e.require({"name"});
    return {e.text("name"), e.selector("where"), e.texts("allies")};
}

Phase readPhase(Entry& e)
{
    e.require({"name"});
    return {e.text("name"), e.text("side"),
            e.has("movement") ? std::optional(e.flag("movement")) : std::nullopt, e.text("text"), e.cite()};
}

UnitEntry readUnitEntry(Entry& e)
{
    static const QRegularExpression ratingName(u"^[\\p{Ll}\\p{Lo}][\\p{Ll}\\p{Lo}0-9_]*$"_s);
    e.require({"where", "ratings"});
    UnitEntry entry{e.selector("where"), {}, e.cite()};
    const QJsonObject ratings = e.object("ratings");
    for (const QString& name : ratings.keys()) {
        const QString key = "ratings."_L1 + name;
        if (!name.contains(ratingName))
            e.refuse(
                key,
                Tr::tr("a rating's name has only small letters, digits and _, as in \"movement_class\"."));
        entry.ratings.insert(name, e.linked<Formula>(ratings[name], key));
    }
    return entry;
}

TerrainKind readSharedTerrain(Entry& e)
{
    e.require({"name"});
    const QString colour = e.text("colour");
    if (!colour.isEmpty() && !QColor::isValidColorName(colour))
        e.refuse(u"colour"_s, Tr::tr("give a colour such as green or #336699."));
    return {.name = e.text("name"),
            .extraCost = e.cost("extra_cost"),
            .stops = e.flag("stops"),
            .blocksSight = e.flag("blocks_sight"),
            .blocksZones = e.flag("blocks_zones"),
            .cancels = e.texts("cancels"),
            .colour = QColor::fromString(colour),
            .cite = e.cite()};
}

TerrainKind readHexTerrain(Entry& e)
{
    TerrainKind terrain = readSharedTerrain(e);
    terrain.cost = e.cost("cost");
    terrain.elevation = e.number("elevation");
    terrain.height = e.has("height") ? std::optional(e.number("height")) : std::nullopt;
    terrain.where = e.selector("where");
    return terrain;
}

TerrainKind readHexsideTerrain(Entry& e)
{
    TerrainKind terrain = readSharedTerrain(e);
    terrain.cost = e.cost("road_cost");
    terrain.blocksAttack = e.flag("blocks_attack");
    return terrain;
}

TerrainLists readTerrainLists(Entry& e)
{
    const auto placesByKind = [&](const char* key) {
        QMap<QString, QStringList> places;
        const QJsonObject kinds = e.object(key);
        for (const QString& kind : kinds.keys())
            places.insert(kind, e.textsOf(kinds[kind], u"%1.%2"_s.arg(QLatin1StringView(key), kind)));
        return places;
    };
    return {placesByKind("hexes"), placesByKind("hexsides")};
}

MapEntry readMapEntry(Entry& e)
{
    e.require({"name"});
    return {e.text("name"), e.text("default"), readTerrainLists(e),
            e.has("guessed") ? e.member("guessed", readTerrainLists) : TerrainLists(), e.texts("doubtful")};
}

/// Hues far apart, so that no two kinds look alike on the map.
void giveColours(Pack& pack)
{
    constexpr int goldenAngle = 137;
    int count = 0;
    for (QList<TerrainKind>* kinds : {&pack.terrain, &pack.hexsides}) {
        for (TerrainKind& kind : *kinds) {
            if (!kind.colour.isValid())
                kind.colour = QColor::fromHsv(count * goldenAngle % 360, 230, count % 2 == 0 ? 220 : 170);
            count = (count + 1) % 360;
        }
    }
}

Movement readMovement(Entry& e)
{
    return {e.formula("allowance", u"{movement}"_s), e.flag("always_one_hex"), e.flag("enters_enemy_hexes"),
            e.cite()};
}

StackingLimit readStackingLimit(Entry& e)
{
    e.require({"limit"});
    return {e.number("limit"), e.formula("size", u"1"_s), e.selector("where"), e.texts("terrain"), e.cite()};
}

ZonesOfControl readZones(Entry& e)
{
    return {e.selector("where"),          e.flag("stops", true),
            e.flag("zone_to_zone", true), e.flag("negated_by_friends"),
            e.cost("enter_cost"),         e.cost("leave_cost"),
            e.flag("blocks_retreat"),     e.cite()};
}

SightRules readSight(Entry& e)
{
    return {e.choice("along_hexside", {u"both"_s, u"either"_s}) == 1, e.flag("units_block"), e.cite()};
}

Holding readHolding(Entry& e)
{
    e.require({"side", "places"});
    const QStringList places = e.texts("places");
    return {e.text("side"), places, e.wholeNumber("at_least", e.has("at_most") ? 0 : toInt(places.size())),
            e.wholeNumber("at_most", toInt(places.size()))};
}

std::optional<int> numberIfGiven(Entry& e, const char* key)
{
    return e.has(key) ? std::optional(e.wholeNumber(key)) : std::nullopt;
}

VictoryCondition readVictory(Entry& e)
{
    e.require({"text"});
    return {e.text("text"),
            e.selector("when"),
            e.members("holds", readHolding),
            numberIfGiven(e, "after_turn"),
            e.text("winner"),
            e.cite()};
}

SupplyRule readSupply(Entry& e)
{
    e.require({"side"});
    if (!e.has("sources") && !e.has("source_pieces"))
        e.refuse({}, Tr::tr("give \"sources\", \"source_pieces\" or both."));
    return {e.text("side"),
            e.texts("sources"),
            e.selector("source_pieces"),
            numberIfGiven(e, "length"),
            e.texts("blocked_by"),
            e.flag("zones_block", true),
            e.cite()};
}

UnmodelledRule readUnmodelled(Entry& e)
{
    e.require({"text"});
    return {e.text("text"), e.cite()};
}

Example readExample(Entry& e)
{
    e.require({"name", "ask", "expect"});
    e.cite();
    return {e.text("name"), e.text("setup"),  e.array("orders"),
            e.text("ask"),  e.object("with"), e.object("expect")};
}

/// Takes out the sections that are still to fill, and those that the game does not have.
QJsonObject filledSections(QJsonObject json, QStringList& toFill)
{
    const QStringList optional{u"phases"_s,       u"sight"_s,    u"supply"_s,
                               u"not_modelled"_s, u"examples"_s, u"notes"_s};
    for (const QString& name : Pack::sectionNames()) {
        const QJsonValue section = json.value(name);
        const bool isAbsent = section.isUndefined() || section.isNull();
        const bool isMarked = section.toObject().keys() == QStringList{u"todo"_s};
        if (isMarked || (isAbsent && !optional.contains(name)))
            toFill.append(name);
        if (isMarked || section == QJsonValue(false))
            json.remove(name);
    }
    return json;
}

void readSections(Entry& root, Pack& pack)
{
    root.value("format");
    root.value("version");
    pack.game = root.text("game");
    pack.sides = root.members("sides", readSide);
    pack.phases = root.members("phases", readPhase);
    pack.units = root.members("units", readUnitEntry);
    pack.unitIndex = UnitIndex(pack.units);
    pack.terrain = root.members("terrain", readHexTerrain);
    pack.hexsides = root.members("hexsides", readHexsideTerrain);
    pack.maps = root.members("maps", readMapEntry);
    giveColours(pack);
    if (root.has("movement"))
        pack.movement = root.member("movement", readMovement);
    pack.stacking = root.members("stacking", readStackingLimit);
    if (root.has("zones_of_control"))
        pack.zones = root.member("zones_of_control", readZones);
    if (root.has("sight"))
        pack.sight = root.member("sight", readSight);
    pack.tables = root.members("tables", readTable);
    pack.victory = root.members("victory", readVictory);
    pack.supply = root.members("supply", readSupply);
    pack.notModelled = root.members("not_modelled", readUnmodelled);
    pack.examples = root.members("examples", readExample);
    root.texts("notes");
    root.finish();
}

template <typename Named>
void refuseRepeats(Entry& root, const char* section, const QList<Named>& entries)
{
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (!entries[i].name.isEmpty() && indexOfName(entries, entries[i].name) != i)
            root.refuse(QLatin1StringView(section), Tr::tr("\"%1\" is there twice.").arg(entries[i].name));
    }
}

void refuseStrangers(Entry& root, const QString& place, const QStringList& names, const char* section,
                     const QStringList& known)
{
    for (const QString& name : names) {
        if (!name.isEmpty() && std::ranges::find(known, folded(name), folded) == known.end())
            root.refuse(place,
                        Tr::tr("\"%1\" is not in the section \"%2\".").arg(name, QLatin1StringView(section))
                            + didYouMean(name, known));
    }
}

/// The names by which one section points to another.
void checkReferences(Entry& root, const Pack& pack)
{
    const auto within = [&](const char* section, const auto& entries) {
        refuseRepeats(root, section, entries);
        return [&root, known = namesOf(entries), section](const QString& place, const QStringList& names) {
            refuseStrangers(root, place, names, section, known);
        };
    };
    const auto sides = within("sides", pack.sides);
    const auto terrain = within("terrain", pack.terrain);
    const auto hexsides = within("hexsides", pack.hexsides);
    refuseRepeats(root, "maps", pack.maps);
    refuseRepeats(root, "tables", pack.tables);
    for (const Side& side : pack.sides)
        sides(u"sides"_s, side.allies);
    for (const Phase& phase : pack.phases)
        sides(u"phases"_s, {phase.side});
    for (const VictoryCondition& condition : pack.victory) {
        sides(u"victory"_s, {condition.winner});
        for (const Holding& holding : condition.holdings)
            sides(u"victory"_s, {holding.side});
    }
    for (const SupplyRule& rule : pack.supply) {
        QStringList ofHexes = rule.blockedBy;
        ofHexes.removeIf([&](const QString& kind) { return indexOfName(pack.hexsides, kind) >= 0; });
        sides(u"supply"_s, {rule.side});
        terrain(u"supply"_s, ofHexes);
    }
    for (const TerrainKind& kind : pack.terrain)
        terrain(u"terrain"_s, kind.cancels);
    for (const TerrainKind& kind : pack.hexsides)
        hexsides(u"hexsides"_s, kind.cancels);
    for (const StackingLimit& limit : pack.stacking)
        terrain(u"stacking"_s, limit.terrain);
    for (const MapEntry& map : pack.maps) {
        QStringList ofSides = map.marked.hexsides.keys();
        ofSides.removeAll(plainHexside);
        terrain(u"maps"_s, map.marked.hexes.keys() << map.defaultTerrain);
        hexsides(u"maps"_s, ofSides);
    }
    for (const Table& table : pack.tables) {
        for (const Modifier& modifier : table.modifiers) {
            terrain(u"tables"_s, modifier.terrain);
            hexsides(u"tables"_s, modifier.across);
        }
    }
}

} // namespace

QStringList Pack::sectionNames()
{
    return {u"sides"_s,  u"phases"_s,   u"units"_s,    u"terrain"_s,          u"hexsides"_s,
            u"maps"_s,   u"movement"_s, u"stacking"_s, u"zones_of_control"_s, u"sight"_s,
            u"tables"_s, u"victory"_s,  u"supply"_s,   u"not_modelled"_s,     u"examples"_s,
            u"notes"_s};
}

Result<Pack::Pointer> Pack::read(const QJsonObject& json)
{
    const double version = parseNumber(json["version"_L1].toVariant().toString()).value_or(0);
    if (json["format"_L1] != formatName || version < 1)
        return fail(Tr::tr("a pack begins with \"format\": \"%1\", \"version\": %2.")
                        .arg(formatName)
                        .arg(formatVersion));
    if (version > formatVersion)
        return fail(Tr::tr("the pack has version %1, and this Hexlens reads up to %2. Update Hexlens.")
                        .arg(version)
                        .arg(formatVersion));
    Pack pack;
    Findings findings;
    Entry root(filledSections(json, pack.sectionsToFill), {}, findings);
    readSections(root, pack);
    if (findings.faults.isEmpty()) {
        checkReferences(root, pack);
        root.finish();
    }
    constexpr qsizetype mostFaults = 20;
    findings.faults.removeDuplicates();
    if (!findings.faults.isEmpty())
        return fail(findings.faults.mid(0, mostFaults).join(u'\n'));
    pack.properties = findings.properties;
    pack.citations = findings.citations;
    return std::make_shared<const Pack>(std::move(pack));
}

bool Pack::areEnemies(const QString& side, const QString& other) const
{
    if (side.isEmpty() || other.isEmpty() || side.compare(other, Qt::CaseInsensitive) == 0)
        return false;
    const auto names = [&](const QString& one, const QString& ally) {
        return std::ranges::any_of(sides, [&](const Side& entry) {
            return entry.name.compare(one, Qt::CaseInsensitive) == 0
                   && entry.allies.contains(ally, Qt::CaseInsensitive);
        });
    };
    return !names(side, other) && !names(other, side);
}

} // namespace hexlens::pack
