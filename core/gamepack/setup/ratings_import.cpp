#include "core/base/near_matches.h"
#include "core/gamepack/model/json_text.h"
#include "core/gamepack/setup/csv_import.h"
#include "core/gamepack/setup/piece_facts.h"
#include "core/gamepack/setup/sections.h"
#include "core/queries/csv_reader.h"

namespace hexlens::pack {
namespace {

struct RatingColumn {
    enum class Role : std::uint8_t { Key, Rating, Cite, Comment, Unused };

    Role role;
    QString name;
};

QString propertyFor(const QString& heading, const PieceVocabulary& vocabulary)
{
    const auto found = std::ranges::find(vocabulary.properties, identifierFor(heading), identifierFor);
    if (identityProperties().contains(identifierFor(heading)))
        return identifierFor(heading);
    return found == vocabulary.properties.end() ? QString() : *found;
}

/// Old modules have no gpids, and `catalog --csv` then leaves that column empty. Their names repeat, and
/// the image tells those pieces apart.
QStringList identityKeys(const Csv& csv, const QStringList& headings)
{
    const auto valuesOf = [&](const QString& column) {
        QStringList values;
        for (const CsvRow& row : csv.rows)
            values.append(row.cells.value(headings.indexOf(column)));
        values.removeAll(QString());
        return values;
    };
    for (const QString& identity : identityProperties()) {
        QStringList values = valuesOf(identity);
        if (identity == "name"_L1 && values.removeDuplicates() > 0 && !valuesOf(u"image"_s).isEmpty())
            return {identity, u"image"_s};
        if (!values.isEmpty())
            return {identity};
    }
    return {};
}

Result<QList<RatingColumn>> ratingColumns(const Csv& csv, QStringList keys, const PieceVocabulary& vocabulary)
{
    using enum RatingColumn::Role;
    const CsvRow& header = csv.header;
    QStringList names;
    std::ranges::transform(header.cells, std::back_inserter(names), identifierFor);
    if (keys.isEmpty())
        keys = identityKeys(csv, names);
    QList<RatingColumn> columns;
    for (const QString& name : std::as_const(names)) {
        const QString property = propertyFor(name, vocabulary);
        // A layer without a name has `_Level`.
        const QString marked = (header.cells[columns.size()].startsWith(u'_') ? u"_"_s : QString()) + name;
        const bool isLayerState =
            !property.isEmpty() && (marked.endsWith("_level"_L1) || marked.endsWith("_active"_L1));
        if (name.isEmpty() || names.count(name) > 1 || name[0].isDigit())
            return fail(header.fault(Tr::tr("each column needs a heading of its own that begins with a "
                                            "letter, and column %1 has none.")
                                         .arg(columns.size() + 1)));
        if (keys.contains(name) && property.isEmpty())
            return fail(header.fault(Tr::tr("no piece has the property \"%1\".").arg(name)
                                     + didYouMean(name, vocabulary.properties)));
        if (keys.contains(name) || isLayerState)
            columns.append({Key, property});
        else if (name == "cite"_L1)
            columns.append({Cite, name});
        else if (name == "name"_L1)
            columns.append({Comment, u"comment"_s});
        else // the rest of what `catalog --csv` writes
            columns.append(
                {(identityProperties() << u"place"_s << u"prototypes"_s).contains(name) ? Unused : Rating,
                 name});
    }
    return columns;
}

Result<QJsonObject> unitEntryOf(const Csv& csv, const CsvRow& row, const QList<RatingColumn>& columns,
                                const PieceVocabulary& vocabulary)
{
    using enum RatingColumn::Role;
    QJsonObject entry;
    QJsonObject where;
    QJsonObject ratings;
    for (qsizetype i = 0; i < columns.size(); ++i) {
        const auto& [role, name] = columns[i];
        const QString& cell = row.cells[i];
        if (cell.isEmpty() || role == Unused)
            continue;
        const Result<QJsonValue> value =
            role == Rating || (role == Key && name != "name"_L1 && name != "gpid"_L1) ? csv.valueOf(cell)
                                                                                      : QJsonValue(cell);
        const Result<QString> key =
            value && role == Key ? vocabulary.spelt(name, value->toVariant().toString()) : QString();
        if (!value || !key)
            return fail(row.fault((value ? key.error() : value.error()).message));
        if (role == Key)
            where.insert(name, *key);
        else
            (role == Rating ? ratings : entry).insert(name, *value);
    }
    if (where.isEmpty())
        return fail(row.fault(Tr::tr("the row does not say which piece it is for.")));
    entry.insert("where"_L1, where);
    entry.insert("ratings"_L1, ratings);
    return entry;
}

/// New entries go in front of the first that works a rating out from one of theirs.
QJsonArray withEntries(const QJsonArray& old, const QList<QJsonObject>& entries,
                       const QList<RatingColumn>& columns)
{
    const auto readsImported = [&](const QJsonValue& rating) {
        const QStringList names = Formula::read(rating).value_or(Formula()).names();
        return std::ranges::any_of(columns, [&](const RatingColumn& column) {
            return column.role == RatingColumn::Role::Rating && names.contains(column.name);
        });
    };
    QJsonArray units = old;
    QHash<QString, qsizetype> byWhere;
    qsizetype next = old.size();
    for (qsizetype i = old.size() - 1; i >= 0; --i) {
        const QVariantMap ratings = old[i]["ratings"_L1].toObject().toVariantMap();
        byWhere.insert(compactJson(old[i]["where"_L1]), i);
        next = std::ranges::any_of(ratings, readsImported, QJsonValue::fromVariant) ? i : next;
    }
    QList<QJsonObject> fresh;
    for (const QJsonObject& entry : entries) {
        if (const qsizetype known = byWhere.value(compactJson(entry["where"_L1]), -1); known >= 0)
            units[known] = merged(units[known], entry);
        else
            fresh.append(entry);
    }
    // Later entries override, so a row for one state of a piece must follow the row for all.
    std::ranges::stable_sort(fresh, {},
                             [](const QJsonObject& entry) { return entry["where"_L1].toObject().size(); });
    for (const QJsonObject& entry : std::as_const(fresh))
        units.insert(next++, entry);
    return units;
}

/// Text among numbers may be a slip, or a rating such as `(4)`.
QString doubtsAboutRating(const QString& rating, const QList<QJsonObject>& entries)
{
    QStringList texts;
    bool hasNumbers = false;
    for (const QJsonObject& entry : entries) {
        const QJsonValue value = entry["ratings"_L1][rating];
        hasNumbers = hasNumbers || value.isDouble();
        if (value.isString() && !value.toString().startsWith(u'{'))
            texts.append(value.toString());
    }
    texts.removeDuplicates();
    if (!hasNumbers || texts.isEmpty())
        return doubtsAbout(rating, texts);
    return u'\n'
           + Tr::tr("%1 has numbers, but these are kept as text: \"%2\".")
                 .arg(rating, texts.mid(0, 10).join("\", \""_L1));
}

} // namespace

Result<QString> importRatings(QJsonObject& json, const GameView& view, const CsvImport& request)
{
    QStringList keys;
    std::ranges::transform(request.keys, std::back_inserter(keys), identifierFor);
    const auto isHeader = [&](const QStringList& row, const QStringList& /*next*/) {
        const auto isThere = [&](const QString& name) {
            return std::ranges::find(row, name, identifierFor) != row.end();
        };
        return row.size() - row.count(QString()) > 1
               && (keys.isEmpty() ? std::ranges::any_of(identityProperties(), isThere)
                                  : std::ranges::all_of(keys, isThere));
    };
    const Result<Csv> csv =
        Csv::read(request.text, isHeader,
                  keys.isEmpty() ? Tr::tr("The header needs a column \"name\", \"gpid\" or \"image\", or "
                                          "else those that \"keys\" names, and one for each rating.")
                                 : Tr::tr("The header needs the columns %1, and one for each rating.")
                                       .arg(request.keys.join(", "_L1)));
    const PieceVocabulary vocabulary = PieceVocabulary::of(Catalog::of(view.state().module));
    TRY(csv);
    const Result<QList<RatingColumn>> columns = ratingColumns(*csv, keys, vocabulary);
    TRY(columns);

    QList<QJsonObject> entries;
    QHash<QString, std::pair<qsizetype, QJsonValue>> earlier;
    QStringList ratings;
    for (const CsvRow& row : csv->rows) {
        const Result<QJsonObject> entry = unitEntryOf(*csv, row, *columns, vocabulary);
        TRY(entry);
        const QString where = compactJson(entry->value("where"_L1));
        const QJsonObject given = entry->value("ratings"_L1).toObject();
        if (given.isEmpty())
            continue;
        if (earlier.contains(where) && earlier.value(where).second != given)
            return fail(row.fault(Tr::tr("line %1 gives the same piece other ratings. If they are two "
                                         "pieces, name the columns that tell them apart in \"keys\".")
                                      .arg(earlier.value(where).first)));
        if (!earlier.contains(where))
            entries.append(*entry);
        earlier.insert(where, {row.line, given});
        ratings += given.keys();
    }
    if (entries.isEmpty())
        return fail(Tr::tr("No row has a rating."));
    ratings.removeDuplicates();
    ratings.sort();
    json.insert("units"_L1, withEntries(json.value("units"_L1).toArray(), entries, *columns));
    //: Ratings are a unit's values, such as attack and movement.
    QString text = Tr::tr("Imported the ratings %1. Rows: %2.")
                       .arg(ratings.join(", "_L1), QString::number(entries.size()));
    for (const QString& rating : std::as_const(ratings))
        text += doubtsAboutRating(rating, entries);
    return text;
}

} // namespace hexlens::pack
