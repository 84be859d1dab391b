#pragma once

#include <QPoint>

#include <cstdlib>

namespace hexlens::los {

/// The pixels of a thread as VASL finds them: column by column, each starting on the row where the
/// last one ended, so that nothing slips through a diagonal. The rows come from a running sum, whose
/// rounding errors decide real lines.
class PixelLine {
public:
    PixelLine(QPoint from, QPoint to)
        : m_from(from),
          m_columnCount(std::abs(to.x() - from.x()) + 1),
          m_direction(to.x() < from.x() ? -1 : 1, to.y() < from.y() ? -1 : 1),
          m_rise(static_cast<double>(to.y() - from.y()) / m_columnCount),
          m_sum(from.y())
    {
    }

    int columnCount() const { return m_columnCount; }
    QPoint direction() const { return m_direction; }
    int xOf(int column) const { return m_from.x() + m_direction.x() * column; }

    /// The row on which a column starts and the one before it ends, for a line on the map. The sum is
    /// worked out only where its errors could matter. Columns must be asked for in order.
    int rowOf(int column)
    {
        const int row = static_cast<int>(estimate(column) + doubt);
        return row == static_cast<int>(estimate(column) - doubt) || m_rise == 0 ? row : summedRow(column);
    }

    /// The first and last rows that some columns may touch.
    std::pair<int, int> rowsOf(int first, int end) const
    {
        const double a = estimate(first);
        const double b = estimate(end);
        return {static_cast<int>(std::min(a, b) - doubt), static_cast<int>(std::max(a, b) + doubt)};
    }

    /// Calls `visit` for each pixel until it returns false.
    template <typename Visit>
    void walk(Visit visit)
    {
        for (int column = 0; column < m_columnCount; ++column) {
            const int first = summedRow(column);
            const int count = std::abs(summedRow(column + 1) - first) + 1;
            for (int i = 0; i < count; ++i) {
                if (!visit(QPoint(xOf(column), first + i * m_direction.y())))
                    return;
            }
        }
    }

private:
    /// Far more than the sum can drift.
    static constexpr double doubt = 1e-6;

    double estimate(int column) const { return m_from.y() + m_rise * column; }

    int summedRow(int column)
    {
        double sum = m_sum;
        for (int i = m_summed; i < column; ++i)
            sum += m_rise;
        m_sum = sum;
        m_summed = column;
        return static_cast<int>(sum);
    }

    QPoint m_from;
    int m_columnCount;
    QPoint m_direction;
    double m_rise;
    double m_sum;
    int m_summed = 0;
};

} // namespace hexlens::los
