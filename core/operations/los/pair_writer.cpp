#include "core/operations/los/pair_writer.h"

#include "core/operations/los/cell_table.h"
#include "core/operations/text_table.h"

#include <QJsonDocument>

#include <charconv>

namespace hexlens::los {
namespace {

class Digits {
public:
    explicit Digits(int number)
        : m_length(std::to_chars(m_digits.data(), m_digits.data() + m_digits.size(), number).ptr
                   - m_digits.data())
    {
    }
    QByteArrayView view() const { return {m_digits.data(), m_length}; }

private:
    std::array<char, 12> m_digits{};
    qsizetype m_length;
};

} // namespace

PairWriter::PairWriter(const LosMap& map, bool isJson, bool hasMarginal)
    : m_map(&map), m_isJson(isJson), m_hasMarginal(hasMarginal)
{
    QStringList columns =
        endColumns() + u"range blocked blocked_x blocked_y hindrances reason over_overlay"_s.split(u' ');
    if (hasMarginal)
        columns.append(u"marginal"_s);
    columns.append(u"reason_code"_s);
    QStringList written = columns;
    if (isJson)
        written.sort();
    else
        m_bytes = columns.join(u'\t').toUtf8() + '\n';
    for (const QString& column : std::as_const(written)) {
        const QByteArray key = isJson ? QByteArray(spelt(column) + ':') : QByteArray();
        const QByteArray first = isJson ? "{" : "";
        const QByteArray between = isJson ? "," : "\t";
        m_slots.push_back({(m_slots.empty() ? first : between) + key, columns.indexOf(column)});
    }
}

QByteArray PairWriter::spelt(const QJsonValue& value) const
{
    if (!m_isJson)
        return cellText(value).toUtf8();
    const QJsonArray alone{value.isString() ? printable(value.toString()) : value};
    return QJsonDocument(alone).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArrayList PairWriter::speltAll(const QList<QJsonValue>& values) const
{
    QByteArrayList cells;
    for (const QJsonValue& value : values)
        cells.append(spelt(value));
    return cells;
}

const QByteArrayList& PairWriter::cellsOf(const End& end)
{
    auto key = static_cast<quint64>(end.hex);
    for (const int part : {static_cast<int>(end.location.kind), end.location.level, end.side, end.vertex})
        key = key << 8U | static_cast<quint8>(part);
    QByteArrayList& cells = m_ends[key];
    if (cells.isEmpty())
        cells = speltAll(endCells(*m_map, end));
    return cells;
}

const QByteArrayList& PairWriter::cellsOf(Reason reason)
{
    QByteArrayList& cells = m_reasons[reason];
    if (cells.isEmpty())
        cells = speltAll({plainWords(reason), reasonCode(reason)});
    return cells;
}

void PairWriter::write(const Cells& cells)
{
    const QByteArrayView close = m_isJson ? "}\n" : "\n";
    qsizetype length = close.size();
    for (const Slot& slot : m_slots)
        length += slot.lead.size() + cells[slot.cell].size();
    if (m_bytes.capacity() < m_bytes.size() + length)
        m_bytes.reserve(2 * (m_bytes.size() + length));
    m_bytes.resize(m_bytes.size() + length);
    char* out = m_bytes.end() - length;
    for (const Slot& slot : m_slots) {
        for (const QByteArrayView part : {QByteArrayView(slot.lead), cells[slot.cell]})
            out = std::ranges::copy(part, out).out;
    }
    std::ranges::copy(close, out);
}

void PairWriter::add(const Line& line, const Found& found)
{
    const bool isBlocked = found.verdict == Verdict::Blocked;
    const auto ifKnown = [&](QByteArrayView cell) {
        return found.verdict == Verdict::NoData ? QByteArrayView(m_nothing) : cell;
    };
    const auto ifBlocked = [&](QByteArrayView cell) { return isBlocked ? cell : QByteArrayView(m_nothing); };
    const auto flag = [this](bool isSet) { return QByteArrayView(m_flags.at(isSet ? 1 : 0)); };
    const Digits range(found.range);
    const Digits x(found.point.x());
    const Digits y(found.point.y());
    const Digits hindrances(found.hindrances);
    const QByteArrayList& reason = cellsOf(found.reason);
    Cells cells;
    for (const End* end : {&line.from, &line.to})
        std::ranges::copy(cellsOf(*end), std::back_inserter(cells));
    for (const QByteArrayView cell :
         {range.view(), ifKnown(flag(isBlocked)), ifBlocked(x.view()), ifBlocked(y.view()),
          ifKnown(hindrances.view()), QByteArrayView(reason.first()), flag(found.isOverOverlay)})
        cells.append(cell);
    if (m_hasMarginal)
        cells.append(ifKnown(flag(found.isMarginal)));
    cells.append(reason.last());
    write(cells);
}

void PairWriter::addUnanswered(const PairRow& row)
{
    QList<QJsonValue> values(row.cells.begin(), row.cells.end());
    values += QList<QJsonValue>(5) << row.line.error().message;
    values.resize(std::ssize(m_slots));
    const QByteArrayList cells = speltAll(values);
    write(Cells(cells.begin(), cells.end()));
}

} // namespace hexlens::los
