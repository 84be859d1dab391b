#include "core/grid/numbering.h"

#include <algorithm>
#include <cstdlib>

namespace hexlens {
namespace {

/// Keeps an absurd offset or padding from making a huge text.
constexpr qint64 longestAxisLabel = 256;

/// A to Z, then AA, BB, CC: wargames repeat the letter, unlike spreadsheets.
QString repeatedLetter(qint64 number)
{
    constexpr int alphabetSize = 26;
    const QChar letter(static_cast<char16_t>(u'A' + number % alphabetSize));
    return {std::min(number / alphabetSize + 1, longestAxisLabel), letter};
}

QString paddedDigits(qint64 number, int leading)
{
    const qint64 width = std::clamp<qint64>(qint64{leading} + 1, 1, longestAxisLabel);
    return QString::number(number).rightJustified(width, u'0');
}

QString axisLabel(const Numbering::Axis& axis, qint64 count)
{
    const qint64 number = count + axis.offset;
    const qint64 magnitude = std::abs(number);
    QString label = axis.letters ? repeatedLetter(magnitude) : paddedDigits(magnitude, axis.leading);
    if (number < 0)
        label.prepend(u'-');
    return label;
}

} // namespace

GridName spellCell(const Numbering& numbering, CellIndex counted)
{
    const QString column = axisLabel(numbering.horizontal, counted.column);
    const QString row = axisLabel(numbering.vertical, counted.row);
    const QString text =
        numbering.columnFirst ? column + numbering.separator + row : row + numbering.separator + column;
    return {.text = text, .column = column, .row = row, .format = numbering.format};
}

} // namespace hexlens
