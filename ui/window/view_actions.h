#pragma once

#include "ui/window/workspace.h"

class QMenu;

namespace hexlens {

/// Zoom, maps, the split view, overlays and going to a hex.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(const Workspace& workspace, QMenu* menu);

private:
    MapView& view() const { return m_workspace.activePane().view(); }
    void addOverlayActions(QMenu* menu);
    void fillMaps(QMenu* menu) const;
    void goToPlace();

    Workspace m_workspace;
};

} // namespace hexlens
