#pragma once

#include "ui/tools/map_tool.h"

namespace hexlens {

class MapView;

/// Drags the map itself.
class PanTool final : public MapTool {
public:
    explicit PanTool(MapView& view) : m_view(&view) {}

    void press(const QMouseEvent& event) override;
    void drag(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;
    void cancel() override;

private:
    MapView* m_view;
    QPointF m_last;
};

} // namespace hexlens
