#include "app/cli/los/row_printer.h"

#include "app/cli/table.h"
#include "core/los/end_text.h"

namespace hexlens::los {
namespace {

QString cellText(const QJsonValue& value)
{
    if (value.isBool())
        return QString::number(static_cast<int>(value.toBool()));
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 10) : printable(value.toString());
}

} // namespace

RowPrinter::RowPrinter(Invocation& call, QStringList columns)
    : m_call(&call), m_columns(std::move(columns)), m_isJson(call.wantsJson())
{
    if (!m_isJson)
        call.print(m_columns.join(u'\t') + u'\n');
}

void RowPrinter::print(const QList<QJsonValue>& cells) const
{
    if (m_isJson) {
        QJsonObject row;
        for (qsizetype i = 0; i < m_columns.size(); ++i)
            row.insert(m_columns[i], cells.value(i));
        m_call->print(row);
        return;
    }
    QString line;
    for (qsizetype i = 0; i < m_columns.size(); ++i)
        line += cellText(cells.value(i)) + (i + 1 < m_columns.size() ? u'\t' : u'\n');
    m_call->print(line);
}

QList<QJsonValue> endCells(const LosMap& map, const End& end)
{
    return {map.hex(end.hex).name, end.location.shownLevel(), pointKey(end), kindKey(end.location.kind)};
}

} // namespace hexlens::los
