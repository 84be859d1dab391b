#include "core/gamepack/model/table_reader.h"

namespace hexlens::pack {
namespace {

Modifier readModifier(Entry& e)
{
    e.require({"name"});
    return {e.text("name"),
            e.texts("terrain"),
            e.texts("across"),
            e.selector("attacker"),
            e.selector("defender"),
            e.selector("when"),
            e.smallNumber("shift"),
            e.smallNumber("roll"),
            e.number("attack_factor", 1),
            e.number("defence_factor", 1),
            e.formula("attack", {}),
            e.formula("defence", {}),
            e.cite()};
}

Fate readFate(Entry& e, const char* lossKey, const char* retreatKey)
{
    const QString loss = folded(e.text(lossKey));
    if (!loss.isEmpty() && loss != "all"_L1 && loss != "exchange"_L1 && parseNumber(loss).value_or(0) <= 0)
        e.refuse(QLatin1StringView(lossKey), Tr::tr("give a number of steps, \"all\" or \"exchange\"."));
    return {loss, e.smallNumber(retreatKey)};
}

Meaning readMeaning(Entry& e)
{
    return {e.text("text"), readFate(e, "attacker_loss", "attacker_retreat"),
            readFate(e, "defender_loss", "defender_retreat"), e.smallNumber("advance")};
}

std::optional<double> thresholdOf(const QString& column, Table::By by)
{
    if (by == Table::By::Ratio)
        return parseRatio(column);
    const std::optional<Span> span = Span::parse(column);
    return span ? std::optional(span->least) : parseNumber(column);
}

void readThresholds(Entry& e, Table& table)
{
    for (const QString& column : table.by == Table::By::Name ? QStringList() : table.columns) {
        const std::optional<double> least = thresholdOf(column, table.by);
        if (!least) {
            e.refuse(u"columns"_s,
                     table.by == Table::By::Ratio
                         ? Tr::tr("\"%1\" is not a ratio such as 3:2. For other columns, set \"by\" to "
                                  "difference, attack or name.")
                               .arg(column)
                         : Tr::tr("\"%1\" is not a number or a range such as 4-6.").arg(column));
            return;
        }
        if (!table.thresholds.isEmpty() && *least <= table.thresholds.last())
            e.refuse(u"columns"_s,
                     Tr::tr("the columns must rise from left to right, but \"%1\" does not.").arg(column));
        table.thresholds.append(*least);
    }
}

void readRows(Entry& e, Table& table)
{
    const QJsonArray rows = e.array("rows");
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const QString key = u"rows[%1]"_s.arg(i);
        const QStringList cells = e.textsOf(rows[i], key);
        const std::optional<Span> rolls = Span::parse(cells.value(0));
        if (!rolls)
            e.refuse(key, Tr::tr("\"%1\" is not a roll such as 7, 2-3 or 12+.").arg(cells.value(0)));
        else if (cells.size() != table.columns.size() + 1)
            e.refuse(key, Tr::tr("a row needs a result for each column. Results: %1. Columns: %2.")
                              .arg(cells.size() - 1)
                              .arg(table.columns.size()));
        else
            table.rows.append({*rolls, cells.mid(1)});
    }
    std::ranges::sort(table.rows, {}, [](const Table::Row& row) { return row.rolls.least; });
    for (qsizetype i = 1; table.rows.size() == rows.size() && i < rows.size(); ++i) {
        const double next = table.rows[i - 1].rolls.most + 1;
        const double least = table.rows[i].rolls.least;
        if (least > next)
            e.refuse(u"rows"_s, Tr::tr("no row has the roll %1.").arg(numberText(next)));
        else if (least < next)
            e.refuse(u"rows"_s, Tr::tr("two rows have the roll %1.").arg(numberText(least)));
    }
    if (rows.isEmpty() || table.columns.isEmpty())
        e.refuse({}, Tr::tr("a table needs \"columns\" and \"rows\"."));
}

} // namespace

Table readTable(Entry& entry)
{
    entry.require({"name", "dice"});
    Table table{.name = entry.text("name"),
                .dice = entry.text("dice"),
                .by = static_cast<Table::By>(
                    entry.choice("by", {u"ratio"_s, u"difference"_s, u"attack"_s, u"name"_s})),
                .attack = entry.formula("attack", u"{attack}"_s),
                .defence = entry.formula("defence", u"{defence}"_s),
                .columns = entry.texts("columns"),
                .thresholds = {},
                .forbidsBelowFirst = entry.choice("below_first", {u"first"_s, u"forbidden"_s}) == 1,
                .rows = {},
                .modifiers = entry.members("modifiers", readModifier),
                .meanings = {},
                .cite = entry.cite()};
    const QJsonObject meanings = entry.object("results");
    for (const QString& result : meanings.keys()) {
        const QString key = "results."_L1 + result;
        table.meanings.insert(entry.textsOf(result, {}).first(),
                              meanings[result].isObject()
                                  ? entry.part(meanings[result], key, readMeaning)
                                  : Meaning{entry.textsOf(meanings[result], key).join(u' ')});
    }
    readThresholds(entry, table);
    readRows(entry, table);
    return table;
}

} // namespace hexlens::pack
