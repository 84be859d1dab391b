#include "core/operations/los/cell_table.h"

#include "core/operations/text_table.h"
#include "core/vasl/los/end_text.h"

namespace hexlens::los {

QString cellText(const QJsonValue& value)
{
    if (value.isBool())
        return QString::number(static_cast<int>(value.toBool()));
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 10) : printable(value.toString());
}

CellTable::CellTable(const Call& call, QStringList columns)
    : m_columns(std::move(columns)), m_isJson(call.wantsJson())
{
    if (!m_isJson)
        m_answer.text = m_columns.join(u'\t') + u'\n';
}

void CellTable::add(const QList<QJsonValue>& cells)
{
    if (m_isJson) {
        QJsonObject row;
        for (qsizetype i = 0; i < m_columns.size(); ++i)
            row.insert(m_columns[i], cells.value(i));
        m_answer.rows.append(row);
        return;
    }

    for (qsizetype i = 0; i < m_columns.size(); ++i)
        m_answer.text += cellText(cells.value(i)) + (i + 1 < m_columns.size() ? u'\t' : u'\n');
}

QList<QJsonValue> endCells(const LosMap& map, const End& end)
{
    return {map.hex(end.hex).name, end.location.shownLevel(), pointKey(end), kindKey(end.location.kind)};
}

} // namespace hexlens::los
