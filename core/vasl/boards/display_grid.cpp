#include "core/vasl/boards/display_grid.h"

#include "core/grid/measure.h"

namespace hexlens {
namespace {

constexpr int lettersInAlphabet = 26;
constexpr int longestColumnName = 40;

/// How many hex heights row 1 lies above where the row number alone would put it.
double rowLift(const DisplayGrid& grid, int column)
{
    if (!isOdd(column))
        return 1;
    return grid.hasAlternateGrain ? 1.5 : 0.5;
}

} // namespace

std::optional<int> HexLabel::parseColumn(QStringView letters)
{
    const bool isLeftOfA = letters.startsWith(u'-');
    const QString name = letters.mid(isLeftOfA ? 1 : 0).toString().toUpper();
    if (name.isEmpty() || name.size() > longestColumnName || name[0] < u'A' || name[0] > u'Z'
        || name.count(name[0]) != name.size())
        return std::nullopt;
    const int column = name[0].unicode() - u'A' + lettersInAlphabet * (static_cast<int>(name.size()) - 1);
    return isLeftOfA ? -column : column;
}

std::optional<HexLabel> HexLabel::parse(QStringView text)
{
    text = text.trimmed();
    qsizetype length = text.startsWith(u'-') ? 1 : 0;
    while (length < text.size() && text[length].isLetter())
        ++length;
    const std::optional<int> column = parseColumn(text.first(length));
    const std::optional<int> row = java::parseInt(text.sliced(length));
    constexpr int farthestRow = 10'000;
    if (!column || !row || *row > farthestRow || *row < -farthestRow)
        return std::nullopt;
    return HexLabel{*column, *row};
}

QString HexLabel::columnName(int column)
{
    const int index = std::min(std::abs(column), lettersInAlphabet * longestColumnName - 1);
    const QString name(index / lettersInAlphabet + 1, QChar(u'A' + index % lettersInAlphabet));
    return column < 0 ? u'-' + name : name;
}

QPoint DisplayGrid::origin() const
{
    return {java::truncate(firstCentre.x()), java::truncate(firstCentre.y())};
}

QPoint DisplayGrid::centre(HexLabel hex) const
{
    return origin()
           + QPoint(java::truncate(pitch * hex.column + 0.5),
                    java::truncate(height * (hex.row - rowLift(*this, hex.column)) + 0.5));
}

HexLabel DisplayGrid::hexAt(QPoint point) const
{
    const int column = java::round((point.x() - origin().x()) / pitch);
    const double down = point.y() + std::trunc(height / 2 - origin().y());
    return {column, java::truncate(std::floor(down / height + rowLift(*this, column)))};
}

HexLabel DisplayGrid::neighbour(HexLabel hex, int side) const
{
    constexpr std::array across{0, 1, 1, 0, -1, -1};
    constexpr std::array down{-1.0, -0.5, 0.5, 1.0, 0.5, -0.5};
    const int column = hex.column + across[side];
    return {column, java::round(hex.row - rowLift(*this, hex.column) + down[side] + rowLift(*this, column))};
}

} // namespace hexlens
