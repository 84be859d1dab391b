#include "core/base/near_matches.h"
#include "core/gamepack/setup/csv_import.h"
#include "core/gamepack/setup/terrain_edit.h"
#include "core/queries/csv_reader.h"

#include <QRegularExpression>

namespace hexlens::pack {
namespace {

qsizetype columnOf(const QStringList& header, std::initializer_list<const char*> names)
{
    const auto found = std::ranges::find_if(header, [&](const QString& heading) {
        return std::ranges::any_of(
            names, [&](const char* name) { return identifierFor(heading) == QLatin1StringView(name); });
    });
    return found == header.end() ? -1 : found - header.begin();
}

struct TerrainColumns {
    qsizetype hex;
    qsizetype neighbour;
    qsizetype terrain;

    explicit TerrainColumns(const QStringList& header)
        : hex(columnOf(header, {"hex", "place"})),
          neighbour(columnOf(header, {"neighbour", "neighbor"})),
          terrain(columnOf(header, {"terrain"}))
    {
    }
};

/// The names of one section's kinds. While that is still to fill, any name adds a kind.
struct KindNames {
    QString section;
    QStringList names;
    bool isOpen;

    KindNames(const Pack& pack, const QString& key, const QList<TerrainKind>& kinds)
        : section(key), names(namesOf(kinds)), isOpen(pack.sectionsToFill.contains(key))
    {
    }

    Result<QStringList> in(const QString& cell)
    {
        static const QRegularExpression separator(u"[+,;]"_s);
        QStringList kinds;
        for (const QString& word : cell.split(separator, Qt::SkipEmptyParts)) {
            const auto known = std::ranges::find(names, folded(word), folded);
            if (known == names.end() && !isOpen)
                return fail(Tr::tr("\"%1\" is not in the section \"%2\".").arg(word.trimmed(), section)
                            + didYouMean(word.trimmed(), names));
            kinds.append(known == names.end() ? names.emplace_back(folded(word)) : *known);
        }
        return kinds;
    }

    /// Returns what to tell the user.
    QString writeTo(QJsonObject& json) const
    {
        if (!isOpen || names.isEmpty())
            return {};
        QStringList sorted = names;
        sorted.sort();
        QJsonArray kinds;
        for (const QString& name : std::as_const(sorted))
            kinds.append(QJsonObject{{"name"_L1, name}});
        json.insert(section, kinds);
        return u'\n'
               + Tr::tr("New in the section \"%1\", with costs still to fill: %2.")
                     .arg(section, sorted.join(", "_L1));
    }
};

Result<TerrainEdit::Spot> spotIn(const CsvRow& row, const TerrainColumns& columns, const Ground& ground)
{
    static const QRegularExpression decimals(uR"((?<=^\d{3}|^\d{4})[.,]0+$)"_s);
    const auto hexIn = [&](qsizetype column) {
        const QString cell = row.cells.value(column);
        return ground.find(cell, Ground::Hints::None) ? cell : QString(cell).remove(decimals);
    };
    if (const QString neighbour = hexIn(columns.neighbour);
        !neighbour.isEmpty() || hexIn(columns.hex).count(u'|') == 1) {
        const Result<QList<SpaceIndex>> pair =
            ground.chain(hexIn(columns.hex) + (neighbour.isEmpty() ? QString() : u'|' + neighbour));
        TRY(pair);
        return TerrainEdit::spotOf(pair->first(), pair->last());
    }
    const Result<SpaceIndex> hex = ground.find(hexIn(columns.hex));
    TRY(hex);
    return TerrainEdit::spotOf(*hex, *hex);
}

Result<const MapDefinition*> mapToImport(const GameView& view, const Pack& pack, const QString& name)
{
    if (!name.isEmpty() || !pack.maps.isEmpty())
        return view.findMap(name.isEmpty() ? pack.maps.first().name : name);
    return view.mainMap() ? Result<const MapDefinition*>(view.mainMap())
                          : fail(Tr::tr("There is no map in view."));
}

} // namespace

Result<QString> importTerrain(QJsonObject& json, const GameView& view, const CsvImport& request)
{
    const auto isHeader = [](const QStringList& row, const QStringList& /*next*/) {
        return TerrainColumns(row).hex >= 0 && TerrainColumns(row).terrain >= 0;
    };
    const Result<Csv> csv = Csv::read(
        request.text, isHeader,
        Tr::tr("The header needs the columns \"hex\" and \"terrain\", and for hexsides \"neighbour\"."));
    TRY(csv);
    const Result<Pack::Pointer> pack = Pack::read(json);
    TRY(pack);
    const Result<const MapDefinition*> map = mapToImport(view, **pack, request.map);
    TRY(map);
    const TerrainColumns columns(csv->header.cells);
    for (qsizetype i = 0; i < csv->header.cells.size(); ++i) {
        if (i != columns.hex && i != columns.neighbour && i != columns.terrain)
            return fail(csv->header.fault(Tr::tr("the column \"%1\" is not known. There may be one each of: "
                                                 "hex, neighbour, terrain, comment.")
                                              .arg(csv->header.cells[i])));
    }

    const Ground ground(view, **map, *pack);
    KindNames hexKinds(**pack, u"terrain"_s, (*pack)->terrain);
    KindNames sideKinds(**pack, u"hexsides"_s, (*pack)->hexsides);
    QMap<TerrainEdit::Spot, QStringList> found;
    for (const CsvRow& row : csv->rows) {
        const Result<TerrainEdit::Spot> spot = spotIn(row, columns, ground);
        if (!spot)
            return fail(row.fault(spot.error().message));
        const Result<QStringList> kinds =
            (spot->first == spot->second ? hexKinds : sideKinds).in(row.cells[columns.terrain]);
        if (!kinds)
            return fail(row.fault(kinds.error().message));
        (found[*spot] += *kinds).removeDuplicates();
    }
    if (std::ranges::all_of(found, &QStringList::isEmpty))
        return fail(Tr::tr("No row has a terrain."));
    TerrainEdit edit(json, ground);
    qsizetype hexes = 0;
    for (const auto& [spot, kinds] : found.asKeyValueRange()) {
        edit.setKinds(spot, kinds);
        hexes += spot.first == spot.second ? 1 : 0;
    }
    json = edit.appliedTo(json);
    const QString newHexKinds = hexKinds.writeTo(json);
    return Tr::tr("Imported the terrain of %1. Hexes: %2. Hexsides: %3.")
               .arg((*map)->name, QString::number(hexes), QString::number(found.size() - hexes))
           + newHexKinds + sideKinds.writeTo(json);
}

} // namespace hexlens::pack
