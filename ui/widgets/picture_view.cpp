#include "ui/widgets/picture_view.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace hexlens {
namespace {

constexpr double largestChartZoom = 4;

int zoomNotchesOf(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Minus)
        return -1;
    return event.key() == Qt::Key_Plus || event.key() == Qt::Key_Equal ? 1 : 0;
}

} // namespace

PictureView::PictureView(const std::shared_ptr<ImageStore>& images, const QString& image)
    : m_picture(new FigureView(largestChartZoom))
{
    const Figure figure = Figure::of(images->image(image));
    m_size = figure.bounds.size().expandedTo({1, 1});
    m_picture->setFigure(figure, images);
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    setToolTip(tr("Ctrl and the wheel zoom the chart."));
    setWidget(m_picture);
}

void PictureView::fit()
{
    const int room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width();
    m_picture->resize(
        m_size * m_chosenZoom.value_or(std::clamp(static_cast<double>(room) / m_size.width(), 0.05, 1.0)));
}

void PictureView::zoomBy(double notches)
{
    const double before = static_cast<double>(m_picture->width()) / m_size.width();
    const QPointF middle = (viewport()->rect().center() - m_picture->pos()).toPointF() / before;
    const double zoom = std::clamp(before * std::exp2(notches / 4), 0.05, largestChartZoom);
    m_chosenZoom = zoom;
    fit();
    horizontalScrollBar()->setValue(qRound(middle.x() * zoom) - viewport()->width() / 2);
    verticalScrollBar()->setValue(qRound(middle.y() * zoom) - viewport()->height() / 2);
}

void PictureView::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    fit();
}

void PictureView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(static_cast<double>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep});
    else
        QScrollArea::wheelEvent(event);
}

bool PictureView::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || zoomNotchesOf(*static_cast<QKeyEvent*>(event)) == 0)
        return QScrollArea::event(event);
    event->accept(); // or the board would zoom
    return true;
}

void PictureView::keyPressEvent(QKeyEvent* event)
{
    if (const int notches = zoomNotchesOf(*event); notches != 0)
        zoomBy(notches);
    else
        QScrollArea::keyPressEvent(event);
}

} // namespace hexlens
