#pragma once

#include "ui/mapview/map_arrangement.h"
#include "ui/window/desk.h"

class QMenu;

namespace hexlens {

/// Zoom, maps, the split view, overlays and going to a hex.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(const Desk& desk, QMenu* menu, MapArrangement& arrangement);

private:
    MapView& view() const { return m_desk.activePane().view(); }
    void addOverlayActions(QMenu* menu);
    void fillMaps(QMenu* menu) const;
    void goToPlace();

    Desk m_desk;
};

} // namespace hexlens
