#include "ui/tools/pan_tool.h"

#include "ui/mapview/map_view.h"

namespace hexlens {

void PanTool::press(const QMouseEvent& event)
{
    m_last = event.position();
}

void PanTool::drag(const QMouseEvent& event)
{
    m_view->setCursor(Qt::ClosedHandCursor);
    m_view->panBy(std::exchange(m_last, event.position()) - event.position());
}

void PanTool::release(const QMouseEvent& /*event*/)
{
    cancel();
}

void PanTool::cancel()
{
    m_view->unsetCursor();
}

} // namespace hexlens
