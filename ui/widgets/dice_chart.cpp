#include "ui/widgets/dice_chart.h"

#include <QPainter>

namespace hexlens {
namespace {

constexpr QColor usualBar(60, 120, 200);
constexpr QColor unusualBar(215, 120, 30);
constexpr QColor usualBand(128, 128, 128, 60);

} // namespace

DiceChart::DiceChart()
{
    setAccessibleName(tr("Histogram of the rolls"));
    setMinimumSize(420, 260);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void DiceChart::setTally(const DiceTally& tally)
{
    m_tally = tally;
    QStringList counts;
    for (const DiceBar& bar : tally.bars)
        counts.append(u"%1: %2"_s.arg(bar.result).arg(bar.count));
    setAccessibleDescription(counts.join(", "_L1));
    update();
}

void DiceChart::paintLegend(QPainter& painter) const
{
    const int line = fontMetrics().height();
    int x = 14;
    const auto entry = [&](const QColor& colour, int thickness, const QString& text) {
        painter.fillRect(x, 8 + (line - thickness) / 2, 14, thickness, colour);
        painter.drawText(x + 19, 8 + fontMetrics().ascent(), text);
        x += fontMetrics().horizontalAdvance(text) + 36;
    };
    entry(usualBar, 12, tr("Rolled"));
    if (!m_tally.expectedMean)
        return;
    entry(palette().color(QPalette::Text), 2, tr("Expected"));
    entry(usualBand, 12, tr("Where fair dice land 95% of the time"));
}

void DiceChart::paintEvent(QPaintEvent* /*event*/)
{
    if (m_tally.bars.isEmpty())
        return;
    QPainter painter(this);
    paintLegend(painter);
    const bool hasOdds = m_tally.expectedMean.has_value();
    const int line = fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(14, 3 * line, -14, -2 * line);
    int tallest = 1;
    for (const DiceBar& bar : std::as_const(m_tally.bars))
        tallest = std::max({tallest, bar.count, hasOdds ? bar.usual.most : 0});
    const auto heightOf = [&](double count) { return plot.bottom() - plot.height() * count / tallest; };
    const double pitch = plot.width() / static_cast<double>(m_tally.bars.size());
    const int labelEvery = 1 + static_cast<int>(fontMetrics().horizontalAdvance(u"000"_s) / pitch);

    for (int i = 0; i < m_tally.bars.size(); ++i) {
        const DiceBar& bar = m_tally.bars.at(i);
        const auto column = [&](double inset, double top, double bottom) {
            return QRectF(QPointF(plot.left() + (i + inset) * pitch, top),
                          QPointF(plot.left() + (i + 1 - inset) * pitch, bottom));
        };
        if (hasOdds)
            painter.fillRect(column(0.06, heightOf(bar.usual.most), heightOf(bar.usual.least)), usualBand);
        painter.fillRect(column(0.28, heightOf(bar.count), plot.bottom()),
                         bar.usual.contains(bar.count) ? usualBar : unusualBar);
        if (hasOdds)
            painter.fillRect(column(0.06, heightOf(bar.expected) - 1, heightOf(bar.expected) + 1),
                             palette().text());
        if (i % labelEvery == 0)
            painter.drawText(column(-1, plot.bottom() + 4, height()), Qt::AlignHCenter | Qt::AlignTop,
                             QString::number(bar.result));
        if (labelEvery == 1)
            painter.drawText(column(-1, 0, heightOf(std::max<double>(bar.count, bar.expected)) - 3),
                             Qt::AlignHCenter | Qt::AlignBottom, QString::number(bar.count));
    }
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
}

} // namespace hexlens
