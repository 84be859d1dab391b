#include "core/queries/csv.h"

#include "core/base/java.h"
#include "core/base/text.h"

namespace hexlens {
namespace {

QString csvCell(QString text)
{
    // A table may be printed, and a player's text must not command the terminal.
    std::ranges::replace_if(
        text,
        [](QChar character) {
            return character.category() == QChar::Other_Control
                   && !QStringView(u"\t\r\n").contains(character);
        },
        u' ');
    const QStringView start = QStringView(text).trimmed().left(1);
    if (!start.isEmpty() && QStringView(u"=+-@").contains(start) && !java::parseDouble(text))
        text.prepend(u'\'');
    const bool needsQuotes = std::ranges::any_of(
        text, [](QChar character) { return QStringView(u"\",;\t\r\n").contains(character); });
    return needsQuotes ? u'"' + text.replace(u'"', u"\"\""_s) + u'"' : text;
}

} // namespace

QByteArray toCsv(const QList<QStringList>& rows)
{
    QString text(QChar::ByteOrderMark);
    for (QStringList row : rows) {
        std::ranges::transform(row, row.begin(), csvCell);
        text += row.join(u',') + "\r\n"_L1;
    }
    return text.toUtf8();
}

} // namespace hexlens
