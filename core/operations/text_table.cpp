#include "core/operations/text_table.h"

#include "core/base/text.h"

#include <algorithm>

namespace hexlens {

QString printable(QString text)
{
    std::ranges::replace_if(
        text, [](QChar character) { return character.category() == QChar::Other_Control; }, u' ');
    return text;
}

QString alignedTable(QList<QStringList> rows)
{
    constexpr qsizetype widestColumn = 48; // one long name must not push the rest off the screen
    QList<qsizetype> widths;
    for (QStringList& row : rows) {
        std::ranges::transform(row, row.begin(), printable);
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype i = 0; i + 1 < row.size(); ++i)
            widths[i] = std::max(widths[i], std::min(row[i].size(), widestColumn));
    }
    QString text;
    for (const QStringList& row : std::as_const(rows)) {
        for (qsizetype i = 0; i < row.size(); ++i)
            text += row[i].leftJustified(widths[i]) + "  "_L1;
        while (text.endsWith(u' '))
            text.chop(1);
        text += u'\n';
    }
    return text;
}

} // namespace hexlens
