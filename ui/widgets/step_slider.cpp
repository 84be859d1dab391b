#include "ui/widgets/step_slider.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/player_colours.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace hexlens {
namespace {

constexpr double knobRadius = 7;

} // namespace

StepSlider::StepSlider(Document& document) : m_document(&document)
{
    setObjectName("stepSlider"_L1);
    setAccessibleName(tr("Step"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QAbstractSlider::valueChanged, &document, &Document::goTo);
    connect(&document, &Document::changed, this, [this](ChangeSet what) {
        const QSignalBlocker quiet(*this);
        setRange(0, toInt(m_document->stepCount()));
        setValue(toInt(m_document->step()));
        if (what.testFlag(Change::Timeline))
            gatherMarks();
    });
}

void StepSlider::gatherMarks()
{
    const PlayerColours colours(m_document->reports());
    m_stints.clear();
    m_ticks.clear();
    for (const StepReport& report : m_document->reports()) {
        if (report.kinds.testAnyFlags(StepKinds(StepKind::Turn) | StepKind::NewLog))
            m_ticks.append({report.step, report.kinds});
        const QColor colour = colours.of(report.player);
        if (!report.player.isEmpty() && (m_stints.isEmpty() || m_stints.last().colour != colour))
            m_stints.append({report.step, colour});
    }
    update();
}

double StepSlider::xOf(qsizetype step) const
{
    return knobRadius + 1
           + (width() - 2 * knobRadius - 2) * static_cast<double>(step) / std::max(maximum(), 1);
}

int StepSlider::stepAt(double x) const
{
    return std::clamp(qRound((x - xOf(0)) / (xOf(1) - xOf(0))), 0, maximum());
}

bool StepSlider::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractSlider::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int step = stepAt(help->pos().x());
    QString text = tr("Step %1").arg(step);
    if (step > 0 && step <= std::min(m_document->lastKnownStep(), m_document->reports().size())) {
        const StepReport& report = m_document->reports()[step - 1];
        text += (report.player.isEmpty() ? QString() : u" · "_s + report.player) + u'\n' + report.caption;
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void StepSlider::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const double middle = height() / 2.0;
    const qsizetype known = m_document->lastKnownStep();
    const auto stretch = [&](qsizetype from, qsizetype to) {
        return QRectF(QPointF(xOf(from), middle - 3), QPointF(xOf(to), middle + 3));
    };
    painter.fillRect(stretch(0, maximum()), palette().mid());
    // A long log has many stints and ticks to a pixel, of which one is drawn.
    qsizetype painted = m_stints.isEmpty() ? 0 : m_stints.first().firstStep - 1;
    for (qsizetype i = 0; i < m_stints.size() && m_stints[i].firstStep <= known; ++i) {
        const qsizetype end =
            std::min(i + 1 < m_stints.size() ? m_stints[i + 1].firstStep - 1 : maximum(), known);
        if (xOf(end) - xOf(painted) >= 1)
            painter.fillRect(stretch(std::exchange(painted, end), end), m_stints[i].colour);
    }
    qsizetype ticked = 0;
    for (const auto& [step, kinds] : std::as_const(m_ticks)) {
        const bool isNewLog = kinds.testFlag(StepKind::NewLog);
        if (step > known || (!isNewLog && ticked > 0 && xOf(step) - xOf(ticked) < 4))
            continue;
        const double reach = isNewLog ? 12 : 7;
        painter.fillRect(QRectF(xOf(step) - 0.5, middle - reach, 1.5, 2 * reach), palette().windowText());
        ticked = step;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(hasFocus() ? palette().highlight() : palette().base());
    painter.setPen(QPen(palette().windowText(), 2));
    painter.drawEllipse(QPointF(xOf(value()), middle), knobRadius, knobRadius);
}

void StepSlider::mousePressEvent(QMouseEvent* event)
{
    setValue(stepAt(event->position().x()));
}

void StepSlider::mouseMoveEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

} // namespace hexlens
